news-opened = { $who }がChartagonのゲームを作成しました。
news-rematch = { $who }が再戦を申し込みました。
news-in-thread = { $players }のスレッドです。
news-no-thread = スレッドを作成できなかったため、このゲームはここで行います。
news-unparked = ここでゲームを再開します。投稿できなかった間、時計は止まっていました。
news-set-back = ディスクの障害で、直近の手や変更が失われたかもしれません。復元できた最後の状態から再開します。
news-joined = { $who }が参加しました。
news-moved-up = ⬆ { $who }のコンピューター戦がレベル{ $number }に上がりました。
news-changed = { $who }が設定を変更しました。
news-accepted = { $who }が承諾しました。
news-computer-joined = コンピューター（{ $level }）が席に着きました。
news-left = { $who }が抜けました。
news-declined = { $who }が断りました。
news-offer-team = { $guest }、{ $seat }とチームを組みませんか？
news-offer-takeover = { $guest }、{ $seat }の席を引き継ぎませんか？
news-offer-takeover-by = { $guest }、{ $by }からのお願いです。{ $seat }の席を引き継ぎませんか？
news-offer-rated = 席を譲った人は最下位扱いになり、引き継いだ人はレーティング対象外です。
news-teamed = { $who }が{ $mate }とチームを組みました。
news-handed-over = { $heir }が{ $former }の席を引き継ぎました。
news-handed-over-by = { $by }の依頼で、{ $heir }が{ $former }の席を引き継ぎました。
news-the-computer = コンピューター
news-started = { $island }でゲーム開始です。
news-planned = 予約どおり、{ $story }
news-forced = ほかに手がないため、{ $story }
news-goes-on-below = ゲームの続きは下にあります。
news-out-of-time = 時間切れのため、{ $story }
news-stood-in = コンピューターの代打：{ $story }
news-filled-in = どう打っても最終得点は変わらないため、残りを自動で埋めました：{ $gains }。
news-finishing = 全員が同意したので、コンピューターが最後まで仕上げます。
news-finished = コンピューターが引き継いでからの得点：{ $gains }。
news-undone = { $who }が自分の手（{ $played }）{ $later ->
    [0] を取り消しました。
   *[other] と、その後の{ $later }手を取り消しました。
}
news-swap-undone = { $who }がスワップ{ $later ->
    [0] を取り消しました。
   *[other] と、その後の{ $later }手を取り消しました。
}
news-opposed = { $who }は続行を希望しています。
news-reminder = ⏰ 残り時間が少なくなりました。
news-for-you = { $who }、このゲームでお知らせがあります。
news-more-time = { $who }が時間を延長しました。
news-kept-seat = { $who }が3回続けて時間切れになったため、コンピューターが席を預かります。*{ label-back }*を押すと戻れます。
news-expiring = { $players }、このゲームは何週間も止まっています。このまま動きがなければ、{ $when }に終了します。
news-away = { $who }は不在で、{ $when }に戻ります。その間、時計は止まります。
news-back = { $who }が戻りました。
news-lobby-expired = 3日たったため、このロビーを閉じました。`/game new` で新しく作成できます。
news-game-expired = 30日間動きがなかったため、このゲームを終了しました。`/game new` で新しく作成できます。
news-adjourned = { $who }がこのリーグのゲームを終了しました。結果の扱いは `/league standings` で確認できます。
news-the-organiser = 主催者
news-cancelled = ゲームは中止になりました。`/game new` で新しく作成できます。
news-cancelled-by = { $who }がゲームを中止しました。`/game new` で新しく作成できます。
news-ratings-unreadable = レーティングのデータが壊れているプレイヤーがいるため、このゲームではレーティングを更新しませんでした。ボットの運営者なら、バックアップから復元できます。
news-not-shown = これより前の{ $count }件は省略

vote-cancel = { $who }がゲームの中止を提案しています。
vote-cancel-agreed = { $who }がゲームの中止に同意しました。
vote-finish = { $who }が、仕上げをコンピューターに任せようと提案しています。
vote-finish-agreed = { $who }が、仕上げをコンピューターに任せることに同意しました。
vote-undo = { $who }が直前の{ $count }手の取り消しを求めています。
vote-undo-agreed = { $who }が直前の{ $count }手の取り消しに同意しました。
vote-needs = { $who }の同意が必要です。

standing-thinking = コンピューターが考えています。
standing-turn = { $who }の手番です。
standing-later-away = { $who }が不在のため、期限が延びています。
standing-later-quiet = おやすみ時間中は時間切れにならないため、期限が延びています。
standing-land = 勢力（占有マスと先着できるマス）：{ $counts }
standing-turn-due = { $who }の手番です。期限は{ $when }です。
standing-swap-opens = 互角になる港を選びましょう。有利すぎると、{ $rival }にスワップでコマと席を取られるかもしれません。
standing-swap-chooses = マス{ $post }のコマがほしければ、*{ label-swap }*も選べます。そのコマと席があなたのものになり、{ $rival }は上陸し直します。
ties-go-to = 同点なら{ $who }の勝ちです。
ties-go-later = 同点なら、後の席の勝ちです。
score-with-head-start = { $score }（{ $posts }＋ハンデ{ $points }）
standing-can-finish = 取り合いになるマスはもうありません。全員が「{ label-finish }」を押すと、残りはコンピューターが打ちます。
standing-last-match = ⚠ { $who }が誘惑を使える最後の機会かもしれません。
standing-last-boat = ⚠ { $who }が救命ボートを使える最後の機会かもしれません。
standing-finish-alone = 取り合いになるマスはもうありません。*{ label-finish }*を押すと、残りはコンピューターが打ちます。
standing-last-gap = ⚠ { $who }のコマ{ $count }個には港がなく、すき間はマス{ $gap }だけです。
standing-overdue = { $late }が時間切れになりました。{ $others }は、この手番をコンピューターに任せるか、時間を延長できます。
standing-overdue-alone = { $late }が時間切れになりました。このまま待ちます。
standing-asleep = だれもいないようなので、ゲームを休眠させます。{ $mover }が打つか、*{ label-back }*を押すと再開します。
standing-closes = このまま動きがなければ、{ $when }に終了します。
standing-cancelled = 勝敗はつきません。

result-winners = 🏆 ゲーム終了：{ $who }{ $count ->
    [1] の勝ちです！
   *[other] が勝利を分け合いました！
}
result-nobody = ゲーム終了。全員が席を手放したため、勝者はいません。
result-place = { $rank ->
    [1] 1位
    [2] 2位
    [3] 3位
   *[other] 4位
}
result-posts = { $who }：{ $count }マス
result-head-start = { $posts }＋ハンデ{ $points }＝{ $score }点
result-tie-broken = 同点のため、後の席の勝ちです。
result-resigned = { $posts }（投了）
result-timed-out = { $posts }（時間切れ）
result-ratings = レーティング：{ $changes }
result-more-ratings = 続きは `/leaderboard` で
result-forfeit = { $who }は最後まで打たなかったため、最下位扱いです。

lobby-closed = このロビーは閉じられました。`/game new` で新しく作成できます。
lobby-own-island = { $name }（{ $count }マス）
lobby-tiny = 極小の島（{ $count }マス）
lobby-small = 小さな島（{ $count }マス）
lobby-medium = 中くらいの島（{ $count }マス）
lobby-large = 大きな島（{ $count }マス）
lobby-huge = 特大の島（{ $count }マス）
lobby-rated = レーティング対象
lobby-unrated = レーティング対象外
lobby-unrated-computer = コンピューター参加のためレーティング対象外
lobby-unrated-known = 既知の島のためレーティング対象外
lobby-unrated-hidden = 非公開のチャンネルのためレーティング対象外
lobby-no-pace = 時間無制限
lobby-live = リアルタイム対局：おやすみ時間や `/away` でも時計は止まりません
lobby-pace-computer = 1手{ $pace }、時間切れはコンピューターが代打
lobby-pace-wait = 1手{ $pace }、時間切れはほかの人が判断
lobby-pace-resign = 1手{ $pace }、時間切れは投了
lobby-misses = （3回続くと席を失うことがあります）
lobby-silence = （1週間指さないと席を失うことがあります）
lobby-no-cards = カードなし
lobby-markers = コマは各{ $count }個
lobby-swap = スワップあり
lobby-ties-second = 同点は後手の勝ち
lobby-ties-later = 同点は後の席の勝ち
lobby-ties-shared = 同点は引き分け
lobby-head-start-auto = レーティングに応じたハンデあり
lobby-head-start = { $who }にハンデ{ $points }点
lobby-head-start-against = { $who }の相手にハンデ{ $points }点
lobby-seats = { $seats }席中{ $taken }席：{ $who }
lobby-changed = 変更：{ $changes }
lobby-rematch = { $who }が受けると始まります。
lobby-invited = { $who }、招待が届いています。受けるなら*{ label-join }*、断るなら*{ label-leave }*を押してください。
lobby-open = 遊ぶ人は*{ label-join }*を押してください。満席になると自動で始まります。
lobby-players = プレイヤー：{ $who }
lobby-charting = 島の地図を作っています。まもなく盤面を表示します。

story-charmed = { $who }が誘惑を使い、マス{ $post }にある{ $victim }のコマを魅了しました。
story-boat = { $who }が救命ボートでマス{ $post }へ渡りました。
story-landed = { $who }がマス{ $post }に上陸しました。
story-placed = { $who }がマス{ $post }にコマを置きました。
story-swapped = { $who }がスワップし、マス{ $post }のコマをもらって{ color-blue }になりました。{ $rival }は{ color-gold }です。
story-passed = { $who }がパスしました。
story-resigned = { $who }が投了しました。
story-scattered = マス{ $posts }にあった{ $who }のコマが離散しました！
story-skipped = { $who }は打てる手がなく、手番を飛ばされました。

noun-boat = { $post }への救命ボート
noun-match = { $post }への誘惑
noun-pass = パス
notation-boat = ボート { $post }
notation-match = 誘惑 { $post }
notation-pass = パス

options-none = 届くマスがありません。カードを使うか、パスしてください。
options-land = 上陸できる港：{ $posts }。
options-reach = 届くマス：{ $posts }。

choice-scatters = コマ{ $count }個を離散させます
choice-loses = ⚠ 自分のコマを{ $count }個失います

pick-land = どの港に上陸しますか？
pick-place = どこにコマを置きますか？
pick-no-place = コマを置けません。カードを使うか、パスしてカードを残してください。
pick-boat = 救命ボートでどの港へ行きますか？
pick-no-boat = 救命ボートを使うには、出発する自分の港と、行き先の空いた港が必要です。
pick-match = どのコマを魅了しますか？
pick-no-match = 誘惑を使うには、自分のコマの隣に相手のコマが必要です。
page-of = { $page }/{ $pages }ページ
panel-lobby = 変更はすぐに反映され、参加済みの人には再確認します。ここでのハンデはレーティングで決まります。
panel-choose = *{ $name }*は現在「{ $value }」です。変更先を選んでください。

ask-level = コンピューターの強さはどうしますか？
auto-about = *{ label-auto }*は成績に合わせて変わり、勝率がおよそ5割になります。現在は16段階中レベル{ $number }です。
ask-resign = 投了しますか？投了するともう勝てません。あなたのコマは島に残ります。
ask-boat = 救命ボートでマス{ $post }へ行きますか？使えるのは1回だけです。
ask-match = マス{ $post }に誘惑を使いますか？使えるのは1回だけです。
ask-move = 「{ $played }」でよろしいですか？
ask-own-scatter = 港もすき間もなくなるため、*マス{ $posts }の自分のグループが離散します*。
ask-cancel = { $players }のゲームを中止しますか？全員の対戦が終わります。勝敗はつかず、レーティングも変わりません。あなたが操作したことはチャンネルに表示されます。
ask-give-own = ゲームの最後まで、あなたの席をコンピューターに譲りますか？
ask-give-other = ゲームの最後まで、{ $who }の席をコンピューターに任せますか？あなたが操作したことはチャンネルに表示されます。
ask-offer-own = あなたの席の引き継ぎを{ $heir }に頼みますか？
ask-offer-other = { $who }の席の引き継ぎを{ $heir }に頼みますか？
ask-leave-team = チームを抜けますか？ほかのメンバーは途中参加でレーティング対象外のため、席を手放した扱いになります。
stakes-nothing = レーティングは変わりません。
stakes-voided = 今の時点なら、このゲームはレーティング対象外になります。
stakes-later = 全員が1手打ったあとに席を手放すと、レーティングでは最下位扱いになります。
stakes-last = だれが続きを打っても、この席はレーティングでは最下位扱いになります。変動はおよそ{ $points }です。

board-summary = { $island }、{ $count }手目までの盤面です。得点：{ $scores }。
board-to-move = { $who }の手番です。
board-won = ゲーム終了。{ $who }の勝ちです。
board-holds = { $who }のマス：{ $posts }。
board-holds-resigned = { $who }のマス：{ $posts }。投了済みです。
board-holds-left = { $who }のマス：{ $posts }。残りの手持ち：{ $left }。
board-nothing = なし
board-the-boat = ボート
board-the-match = 誘惑
board-markers = コマ{ $count }個
board-exposed = マス{ $group }にある{ $who }のグループには港がありません。{ $count ->
    [1] 最後のすき間は{ $gaps }です。
   *[other] すき間は{ $gaps }です。
}
board-at-risk = マス{ $posts }は、誘惑1回で切り離されて離散する恐れがあります。
board-boat-targets = ボートで行けるマス：{ $posts }。
board-match-targets = 誘惑を使えるマス：{ $posts }。
board-post-empty = { $post }、{ $ground }、空き。
board-post-held = { $post }、{ $ground }、{ $who }のコマ。
board-paths = 隣は{ $posts }。
board-no-paths = 道はありません。
board-seed = この島のシードは `{ $seed }` です。
board-marked = 印のついたマス：{ $posts }。
board-time-lapse = { $island }、全{ $count }手です。
board-exported = 棋譜はこちらです。`chartagon replay` で再生できます。
