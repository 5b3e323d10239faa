label-think = 検討
label-more = その他
label-board = 盤面
label-threats = 狙い
label-threats-by = { $color }の狙い
label-race = 先着マップ
label-reach = { $color }の届く範囲
label-try = 手を試す
label-history = 履歴
label-first = 最初
label-last = 最後
label-step-back = 戻る
label-start-over = はじめから
label-try-card = カードやパスを試す
label-play-for-real = 実戦で「{ $played }」を打つ
label-keep-line = この手順を予約
label-plan-post = マスを追加
label-plan-boat = ボートを追加
label-plan-match = 誘惑を追加
label-plan-if = 条件を追加
label-plan-shorten = 最後の1つを削除
label-share = チャンネルに投稿
label-posts-between = マス{ $first }〜{ $last }

outlook-intro = このツールはあなただけに表示され、ゲームには影響しません。
outlook-reach = { $who }の届くマス：{ $posts }。
outlook-no-reach = { $who }の届くマスはありません。
outlook-race = *それぞれの空きマスに先に着く人*（カードなしの場合）：
outlook-open = 先着する人がいないマス
outlook-first = { $who }：{ $count ->
    [0] なし
   *[other] { $count }マス（{ $posts }）
}
outlook-threats = *各プレイヤーが次の手で狙える魅了と離散：*
outlook-no-threats = 次の手で魅了や離散を狙える人はいません。
outlook-charm = { $who }：「{ $played }」で{ $victim }のコマを魅了できます。
outlook-scatter = { $who }：「{ $played }」で、マス{ $posts }にある{ $victim }のコマを離散させられます。

sandbox-intro = *検討盤です。* 全員の手を自由に試せます。実戦には影響しません。
sandbox-banner = 検討盤：実戦とは別です
sandbox-line = 手順：{ $moves }
sandbox-full = 手順は{ $most }手までです。戻って別の手を試してください。
sandbox-illegal = その手順の{ $number }手目「{ $played }」は打てません。
sandbox-too-long = 手順は{ $most }手までです。いくつか減らしてください。
preview-banner = プレビュー：未確定

history-banner = 履歴
history-heading = { $shown ->
    [0] 初手の前です（全{ $last }手）。
   *[other] { $shown }手目までの盤面です（全{ $last }手）。
}
history-move = `{ $number }` { $story }
history-no-turn = このゲームは{ $count }手目まで進んでいます。0〜{ $count }から選んでください。

plan-none = 予約はありません。`/plan 12, 7, ボート 5` や `/plan もし 12 なら 13`、またはここのボタンで予約すると、手番が来たらすぐに自動で打ちます。予約はほかの人には見えません。
plan-posts = あなたの秘密の予約（優先順）：{ $posts }。
plan-entries = あなたの秘密の予約（優先順）：
plan-if-taken = 相手が{ $post }を取ったら：{ $played }
plan-if-rival = { $who }が{ $post }を取ったら：{ $played }
plan-if-line = { $moves } と進んだら：{ $played }
plan-each-turn = あなたの手番が来るたびに、この中で打てる最初の手を打ちます。
plan-fallback = 時間切れになったら、この中で打てる最初の手を打ちます。
plan-dropped-by-hand = 自分で打つと、予約は消えます。
plan-held-touched = あなたのコマが魅了されたか離散したため、予約を保留しています。
plan-held-scatter = 自分のグループが離散してしまうため、予約を保留しています。
plan-held-last-chance = カードを使える最後の機会かもしれないため、予約を保留しています。
plan-held-undone = 手が取り消されたため、予約を保留しています。
plan-held-swapped = スワップで席が入れ替わったため、予約を保留しています。
plan-waits-for-swap = スワップも選べるよう、上陸はあなたの操作を待ちます。ただし、相手の上陸に合う `もし` が予約にあれば、そのとおりに打ちます。
plan-choose = 次にどのマスを予約しますか？
plan-choose-condition = 相手がどのマスを取った場合にしますか？
plan-choose-answer = 相手が{ $post }を取ったら、どのマスを取りますか？
plan-at-once = 今はあなたの手番なので、打てる手があればすぐに打ちます。
plan-taken = ⚠ マス{ $post }にはコマがあるため、離散しない限り置けません。
plan-cut-off = ⚠ マス{ $post }へは、カードか離散で道が開けない限り行けません。
plan-no-boat = ⚠ 救命ボートのカードを持っていません。
plan-no-match = ⚠ 誘惑のカードを持っていません。
plan-no-harbor = ⚠ マス{ $post }は港ではないため、救命ボートでは行けません。
plan-own-marker = ⚠ マス{ $post }は自分のコマなので、魅了できません。
plan-no-rival = 「{ $typed }」がどの相手なのかわかりません。`もし 金 12 なら 13` のように色で指定するか、名前を省いてください。
doubt-condition = 「{ $typed }」では、どれが条件なのかわかりません。`もし 12 なら 13` のように、条件を先に書いてください。

shared-by = { $who }が投稿しました。
shared = チャンネルに投稿しました。
share-failed = ここには投稿できませんでした。このチャンネルでのボットの権限が足りないかもしれません。
next-game = { $game } でもあなたの手番です。
