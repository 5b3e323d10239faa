picture-harbor = 港
picture-to-move = 手番
picture-winner = 勝者
picture-wins-ties = 同点勝ち
picture-head-start = ハンデ+{ $points }
picture-resigned = 投了
picture-in-reach = 届く範囲
picture-new = 直近
picture-land = 勢力
picture-no-harbor = 港なし
picture-last-gap = 最後のすき間
picture-charmed = 魅了
picture-scattered = 離散
picture-good = 好手
picture-played = 実戦の手
picture-at-stake = 争点
picture-line = 手順
picture-refused = 打てません
picture-in-the-way = 通れません
picture-untitled = Chartagon
picture-markers-left = 残り{ $count }
picture-cut-off = 切断の恐れ
picture-first = 先着
picture-nobody = なし
picture-could-charm = 魅了の狙い
picture-could-scatter = 離散の狙い
picture-from-here = ここから
picture-race = 先着マップ
picture-threats = 狙い
picture-no-threats = 次の手番では魅了も離散も起きません。
picture-reach-of = { $name }の届く範囲
picture-moves-made = { $count ->
    [0] 初手の前
   *[other] { $count }手目まで
}
