thread-name = Chartagon：{ $players }
thread-name-league = { $league } 第{ $round }ラウンド：{ $players }
thread-opening = ゲーム用のスレッドを作成しています。リンクはチャンネルに投稿します。
thread-link = { $players }のゲームは { $thread } で行います。

games-none = 参加中のゲームはありません。`/play` で探すか、`/game new` で作成できます。
games-direct = ダイレクトメッセージ
games-line = { $game }：{ $state }
games-lobby = ロビー
games-waiting = 参加者を募集中
games-charting = まもなく開始
games-asleep = 休眠中
games-own-turn = *あなたの手番*
games-own-turn-due = *あなたの手番*（期限は{ $when }）
games-other-turn = { $who }の手番
games-other-turn-due = { $who }の手番（期限は{ $when }）
games-damaged = このほか、保存データが壊れているゲームが{ $count }件あります。

parked-channel-gone = チャンネルが削除されたため、時計を止めて中断しています。同じサーバーの別のチャンネルで `/game join` を使うと、そこで続けられます。
rescue-needs = このチャンネルは元の場所より多くの人に見える可能性があるため、全員が希望したときだけ移動します。{ $who }もここで `/game join` を入力するのを待っています。
rescue-wish = { $who }が { $channel } での再開を希望しています。より多くの人に見える可能性があります。同意するには、そこで `/game join` を入力してください。
parked-thread-locked = スレッドがロックされたため、時計を止めて中断しています。ロックを解除するか、別のチャンネルで `/game join` を使うと再開します。
parked-no-permission = ボットに投稿の権限がないため、時計を止めて中断しています。権限を付与するか、別のチャンネルで `/game join` を使うと再開します。
parked-rejected = Discordに投稿を拒否されるため、時計を止めて中断しています。そのチャンネルでボットをAutoModの対象外にするようサーバー管理者に頼むか、別のチャンネルで `/game join` を使ってください。
parked-server-gone = ボットがサーバーから外されたため、時計を止めて中断しています。30日以内にもう一度招待されれば再開します。

letter-turn = { $game }：{ $state }です。
letter-news = { $game } にお知らせがあります。
letter-over = { $game }は終了しました。
letter-parked = { $game }：{ $state }
letter-unparked = { $game } が再開しました。

settings-zone = タイムゾーン：`{ $zone }`（現在{ $time }）
settings-quiet = おやすみ時間：{ $from }〜{ $until }
settings-no-quiet = おやすみ時間：なし
settings-direct = 通知：ダイレクトメッセージ（届かないときはチャンネル）
settings-channel = 通知：ゲームのチャンネル
settings-confirm = 手の確定：打ったあとの盤面を見てから
settings-no-confirm = 手の確定：すぐに確定
settings-forced = 打てる手が1つのとき：自動で打つ
settings-no-forced = 打てる手が1つのとき：自分で打つ
settings-away = 不在中（{ $when }に復帰）
settings-language = 言語：{ $name }
settings-language-auto = 言語：{ $name }（Discordの設定と同じ）
settings-how = ほかのタイムゾーンや時間は `/settings` の `timezone` や `quiet` で指定できます。

away-how = `/away for:5日` のように期間を指定すると、すべてのゲームであなたの時計が止まります。早めに戻るときは `/away for:オフ` を使います。不在にできるのは1回14日、1年で60日までです。
away-begun = { $length }の不在を設定し、参加中のゲームに知らせます。時計は{ $when }に動き出します。早めに戻るときは `/away for:オフ` を使ってください。
away-ended = おかえりなさい。時計が動き出しました。
away-not-live = 1手1時間未満のゲームはリアルタイム対局なので、止まりません。
snoozed = { $when }にもう一度お知らせします。期限は変わりません。

forget-ask = すべてのサーバーから、あなたの名前、設定、レーティング、進行状況を削除しますか？進行中のゲームはコンピューターが引き継ぎ、過去のゲームには「{ name-forgotten }」と表示されます。元には戻せません。
forget-done = あなたの名前、設定、レーティング、進行状況を削除しました。バックアップからも、更新されるにつれて消えます。
block-none = 誰もブロックしていません。`/block` の `member` で相手を指定できます。
block-list = { $who }をブロック中です。
block-effect = ブロックした相手からの招待や通知は届かず、`/play` で組み合わされることも、あなたのロビーに入ることもありません。相手には知らされません。進行中のゲームは続きます。
block-stands = { $who }をブロック中です。`/block` で解除できます。
block-self = 自分自身はブロックできません。
too-many-blocks = ブロックは{ $most }人までです。先に `/block` で誰かを解除してください。
label-unblock = { $who }を解除
forget-partly = 保存データが壊れているため、{ $count }件のゲームやリーグからは削除できませんでした。ほかはすべて削除済みです。ボットの運営者にバックアップと復元を頼んでください。壊れたデータはその際に取り除かれます。

ladder-empty = ここには、レーティング対象のゲームを終えた人がまだいません。`/game new` で始めましょう。
ladder-title = *このサーバーのレーティング*
ladder-row = `{ $rank }` { $who } { $points } · { $games }戦{ $wins }勝
ladder-damaged = `{ $rank }` { $who }：レーティングのデータが壊れています
ladder-provisional = ?の付いたレーティングは、{ $games }戦未満の暫定値です。

profile-rated = { $who }のレーティングは{ $points }で、このサーバーの{ $rank }位です。対象のゲームでは{ $games }戦{ $wins }勝です。
profile-unrated = { $who }は、ここでレーティング対象のゲームをまだ終えていません。
profile-level = コンピューター戦：16段階中レベル*{ $number }*。推移：{ $levels }
profile-rivals = *相手別の戦績*（最近の{ $count }戦）
profile-rival = 対{ $who }：{ $won }勝{ $lost }敗{ $tied }分
profile-recent = *最近のゲーム*
profile-game = { $game }（{ $when }）
profile-won = { $island }で{ $others }に勝利
profile-tied = { $island }で{ $others }と引き分け
profile-lost = { $island }で{ $others }に敗北
profile-gave-up = { $island }で{ $others }との対戦を棄権
profile-graph-title = レーティング
profile-graph-unit = 対戦
profile-graph-alt = { $count }戦のレーティングの推移です。最低{ $low }、最高{ $high }、現在は{ $points }です。

review-title = 勝率
review-unit = 手数
review-percent = { $number }%
review-heading = { $island }でのゲームを、コンピューターが振り返ります。
review-slip = *{ $letter }*（{ $number }手目）：{ $who }が選んだ「{ $played }」は勝率{ $chance }でした。「{ $better }」なら{ $instead }でした。
review-missed-win = *{ $letter }*（{ $number }手目）：{ $who }は「{ $played }」を選び、確実な勝ちを逃しました。正解は「{ $better }」でした。
review-missed-tie = *{ $letter }*（{ $number }手目）：{ $who }は「{ $played }」を選び、確実な引き分けを逃しました。正解は「{ $better }」でした。
review-tag = { $letter }：{ $number }手目
review-no-slips = 勝率を大きく動かした手はありませんでした。
review-moment-of = 場面 { $number }／{ $count }
review-moments = 勝敗を分けた場面は{ $count }か所です。*{ label-next }*で自分の場面から順に見られます。
review-moral = 🎓 いちばん響いたのは*{ $title }*です（{ $count }か所：{ $moves }手目）。レッスンは1分で終わります。
review-alt = 開始時と、ゲームが4分の1進むごとの{ review-title }です。
review-course = { $who }：{ $chances }。
