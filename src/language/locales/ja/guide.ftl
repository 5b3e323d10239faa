rules-intro = *1分でわかるChartagon。* 最後にいちばん多くのマスを持っている人の勝ちです。
rules-land = 最初のコマは、空いている港に*上陸*させます。
rules-place = 手番ごとに、自分のどれかのコマから届く空きマスに、コマを1個*置きます*。届くのは道1本先まで。空いた森か平地を1つ通るなら2本先、空いた平地を2つ通るなら3本先まで届きます。山とコマは通り抜けられません。
rules-groups = 道でつながったコマは*グループ*になります。港も*すき間*（隣の空きマス）もないグループは*離散*し、島から取り除かれます。どのグループも港につなげましょう。
rules-cards = 通常の手の代わりに、カードを1ゲームに1回ずつ使えます。*救命ボート*は、自分の港があれば、空いている好きな港へ行けます。*誘惑*は、自分のコマの隣にある相手のコマを魅了し、自分の色に変えます。
rules-end = コマを置けないときは、カードを使うかパスします。島が埋まるか、だれも打たなくなったら終了です。2人戦で同点なら、後手の勝ちです。
rules-credit = ChartagonはPär Nyström作のゲームです。このボットは非公式です。
rules-alt = 届く範囲：コマは、空いた平地を2つ通れば道3本先、空いた森を1つ通れば2本先まで届きます。山には置けますが、通り抜けられません。離散：金のコマ2個には港がなく、隣の空きマスは1つだけです。青がそのマスを取ると、金のコマは2個とも島から取り除かれます。カード：救命ボートは自分の港から空いている好きな港へ行けます。誘惑は自分のコマの隣にあるコマを自分の色に変えます。

sheet-reach = 届く範囲
sheet-plains = 空いた平地2つの先へ
sheet-forest = 空いた森1つの先へ
sheet-mountain = 山は越えられません
sheet-scatter = 離散
sheet-before = 金には港がなく、隣の空きマスは残り1つ。
sheet-after = 青がそこを取ると、金のグループは消えます。
sheet-cards = カードは二枚、各一回
sheet-boat = 自分の港から好きな空き港へ
sheet-match = 隣のコマを自分の色に

test-picture = これはテストです。この画像が見えれば、盤面もここに表示できます。

help-intro = *Chartagon*は、2〜4人で島を取り合う陣取りゲームです。1手ずつ、何日もかけて遊べます。
help-leagues = リーグでは、参加者をラウンドごとに組み合わせ、ゲームごとにスレッドを作り、最後に優勝者を決めます。
help-manager = 管理者の方へ：{ $settings } で遊ぶ場所とルールを決め、{ $league } でシーズンを開けます。
help-greeting = 招待ありがとうございます。ボタンを押すか、好きなチャンネルで `/game new` と入力して始めましょう。詳しくは `/help` へ。
help-hidden = ロールが必要なチャンネルのゲームは、遊ぶ人がランキングでわかってしまうためレーティング対象外です。サーバー管理者は対象にできます。
help-learn = { $learn } なら5分で覚えられます。{ $rules } ではルールを1ページで読めます。
help-play = { $new } でここにゲームを作成し、{ $play } で対戦相手を探せます。あとは、ほとんどボタンだけで遊べます。
help-games = { $games } で自分のゲームに移動し、{ $settings } でおやすみ時間を設定できます。
help-puzzle = { $puzzle } では毎日新しいパズルに挑戦できます。
help-privacy = 保存されるあなたの情報：{ $link }
topic-start = ゲームを始める
topic-turn = 手番を打つ
topic-game = ゲームの共有・交代・終了
topic-study = 検討と振り返り
topic-learn = 覚える
topic-own = 自分のゲーム・時間・レーティング
topic-league = リーグで遊ぶ
topic-server = マップとサーバー管理

group-game = ゲームの作成、参加、終了
group-card = チャンスカードを使います
group-league = リーグ戦を開催します
group-server = このサーバーのChartagonを管理します

command-new = ここにゲームを作成します
command-join = 席に着きます
command-leave = ロビーから抜けます。招待を断ることもできます
command-start = 今いるメンバーで始めます
command-add-computer = コンピューターを席に着かせます
command-swap = 最初に上陸したコマを、席ごともらいます
command-resign = 投了します
command-cancel = 勝敗をつけずにゲームを中止します
command-finish = 大勢が決まったゲームの仕上げをコンピューターに任せます
command-substitute = ほかのメンバーかコンピューターに席を譲ります
command-invite = 仲間を招待し、1つの席をチームで受け持ちます
command-rematch = 席順をずらして再戦します
command-replay = ゲームを早送りで再生します
command-review = 前のゲームの勝敗を分けた手を振り返ります
command-export = 棋譜をファイルに出力します
command-move = マスにコマを置きます
command-boat = 救命ボート：空いている好きな港へ行きます
command-match = 誘惑：自分のコマの隣にあるコマを魅了します
command-pass = コマを置けないとき、カードを使わずにパスします
command-plan = 次の手をこっそり予約します
command-try = 自分だけの盤面で、全員の手を試します
command-history = これまでの手を順にたどります
command-undo = 自分の直前の手を取り消します
command-games = 参加中のゲームを表示します
command-away = 自分の時計をしばらく止めます
command-settings = タイムゾーン、おやすみ時間、通知を設定します
command-leaderboard = このサーバーのレーティングを表示します
command-profile = 戦績、ライバル、過去のゲームを表示します
command-league-new = シーズンのエントリー受付を始めます
command-league-join = エントリーします
command-league-leave = 辞退します
command-league-start = 受付を締め切って開幕します
command-league-standings = 順位表を表示します
command-league-remove = プレイヤーをリーグから外します
command-league-settle = 止まったままのゲームを終わらせます
command-league-cancel = 優勝者を決めずにシーズンを中止します
command-forget = あなたの名前と設定を削除します
command-block = メンバーをブロックします。一覧の確認と解除もできます
command-board = 盤面を表示します
command-rules = 1分でわかるルール
command-learn = 遊びながらルールを覚えます
command-puzzle = 今日のパズルや、ほかのパズルを解きます
command-hint = コンピューター戦で、よい手を教えます
command-help = できることの一覧

option-players = 席の数（省略時は2）
option-opponent = このメンバーの席を取っておきます
option-computer = この強さのコンピューターを1席に入れます
option-pace = 1手の持ち時間。例：12時間、オフ（省略時は2日）
option-timeout = 時間切れの扱い：コンピューターが代打、待つ、投了
option-thread = 専用のスレッドで遊びます
option-rated = レーティング対象にするか（標準ルールは省略時に対象、コンピューター戦は常に対象外）
option-size = 島の大きさ：20、32、48、70、99マス
option-seed = シードが同じなら、同じ島になります
option-cards = 救命ボートと誘惑を使うか（省略時は使います）
option-markers = 1人あたりのコマの上限
option-order = 手番の順：ランダムか参加順
option-map = 自作のマップファイル
option-swap = 後手が最初の上陸をもらえるようにするか（ランダム順の2人対人戦は、省略時はあり）
option-ties = 同点の扱い：引き分けか、後の席の勝ち（2人戦は、省略時は後の席の勝ち）
option-head-start = ハンデの点数：自動（レーティングから計算）、または「自分 4」「相手 4」「金 4」など
option-level = 強さ（1〜16）。省略すると成績に合わせるautoになります
option-heir = 席を引き継ぐ人（省略時はコンピューター）
option-seat = どの席か（省略時は自分の席）
option-team-mate = チームに招待する人
option-block = ブロックする相手（省略すると一覧を表示）
option-island = どの島で遊ぶか
option-post = マスの番号
option-keep = 状況が変わるまでパスを続けます
option-posts = 打ちたい順に「12, 7, ボート 5」や「もし 12 なら 13」。「表示」「クリア」も使えます
option-moves = 最初に並べる手。例：12, 7, ボート 5
option-turn = 何手目の盤面か（省略時は最新）
option-fallback = 時間切れのときだけ使います
option-absence = 不在の期間。例：3日、オフ
option-timezone = 例：Asia/Tokyo、New York、UTC+9
option-quiet = 通知しない時間帯。例：22:00-8:00、オフ
option-dm = 通知をダイレクトメッセージで受け取ります
option-confirm = 手を確定する前に、打ったあとの盤面を表示します
option-forced = 打てる手が1つだけなら、自動で打ちます
option-view = 狙い、先着マップ、各席の届く範囲
option-reach = だれの届く範囲か（省略時は手番の人）
option-page = ページ番号
option-whose = 表示する人（省略時は自分）
option-text = スクリーンリーダー向けに文章で表示します
option-league-name = シーズンの名前
option-league-players = 1卓の人数（省略時は2）
option-league-at-once = 総当たりでの1人あたりの同時対局数（既定は3）
option-league-rated = レーティング対象にするか（標準ルールは省略時に対象）
option-league-swap = 後手が最初の上陸をもらえるようにするか（2人卓は、省略時はあり）
option-league-remove = リーグから外す人
option-league-stuck = 止まっているゲームのプレイヤー
option-league-result = 今の盤面で判定、そのプレイヤーの勝ち、または無効
option-lesson = レッスンの番号（省略時は続きから）
option-more = 実力に合ったパズルをもう1問
command-play = 対戦相手を探します
command-maps = このサーバーのマップを表示、保存します
command-server-settings = このサーバーで遊ぶ場所と遊び方を設定します
command-server-games = 進行中のゲームを表示します。終了させることもできます
option-seek-players = 卓の人数（省略時は何人でも）
option-seek-pace = 1手の持ち時間。例：1日、オフ（省略時は、ゆっくりならどれでも）
option-saved-map = このサーバーに保存されたマップ
option-map-name = 表示するマップ、または保存するときの名前
option-map-file = このマップファイルか、この棋譜のマップを保存します
option-map-island = このチャンネルのゲームの島を保存します
option-language = 自分だけに表示されるメッセージの言語
option-server-language = 全員に表示されるメッセージの言語
option-server-channel = このチャンネルでゲームを許可します。許可したチャンネル以外では遊べなくなります
option-server-remove-channel = 許可リストからチャンネルを外します
option-server-threads = ゲームごとにスレッドを作ります
option-server-forum = ゲームごとに、このフォーラムに投稿を作ります
option-server-pace = 標準の1手の持ち時間。例：12時間、オフ
option-server-timeout = 標準の時間切れの扱い
option-server-rated = 対人戦を標準でレーティング対象にするか
option-server-tidy = 古い手番メッセージの扱い
option-server-role = 参加者の募集時にメンションするロール
option-server-puzzle-channel = 毎日のパズルを投稿するチャンネル
option-server-puzzle-hour = 投稿する時刻（あなたのタイムゾーン）。例：9:00
option-server-reset = 初期設定に戻す項目

choice-name = { $value ->
    [gentle] 入門
    [easy] やさしい
    [normal] ふつう
    [strong] つよい
    [tiny] 極小
    [small] 小
    [medium] 中
    [large] 大
    [huge] 特大
    [shared] 引き分け
    [later] 後の席の勝ち
    [random] ランダム
    [joined] 参加順
    [computer] コンピューターが代打
    [wait] 待つ
    [resign] 投了
    [board] 盤面で判定
    [win] 勝ち
    [void] 無効
    [new] 新しい島
    [same] 同じ島
    [threats] 狙い
    [race] 先着マップ
    [reach] 届く範囲
    [blue] 青
    [gold] 金
    [red] 赤
    [green] 緑
    [shrink] 1行に縮める
    [delete] 削除する
    [keep] 残す
    [channels] チャンネル
    [forum] フォーラム
    [role] ロール
    [puzzle] パズル
    [all] すべて
    [auto] 自動
   *[other] { $value }
}
option-map-code = エディターで作った島コードの島を保存します
