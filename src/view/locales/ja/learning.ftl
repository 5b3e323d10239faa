label-learn = 遊び方を学ぶ
label-play-computer = コンピューターと対戦
label-play-friend = 友だちと対戦
label-todays-puzzle = 今日のパズル
label-all-commands = コマンド一覧
label-leagues = リーグ
label-server-settings = サーバー設定
label-try-again = やり直す
label-lesson = レッスン：{ $title }
label-lesson-again = レッスンを復習
label-first-game = はじめての対戦へ
label-resume-game = ゲームの続きへ
label-back-to-game = ゲームに戻る
label-hint = ヒント
label-play-again = もう一度遊ぶ
label-next-level = 次のレベル：{ $level }
label-solve = 解く
label-show-solution = 答えを見る
label-another-puzzle = もう1問
label-boat-to = ボート { $post }
label-match-on = 誘惑 { $post }

learn-offer = Chartagonははじめてですか？8つの短いレッスンで、5分で覚えられます。レッスンはあなただけに表示され、ゲームにはあとで戻れます。
lesson-heading = *レッスン{ $number }/{ $count }：{ $title }*
lesson-title = { $lesson ->
    [1] 上陸
    [2] 届く範囲
    [3] 通せんぼ
    [4] 港
    [5] 離散
    [6] 救命ボート
    [7] 誘惑
   *[8] 先取り競争
}
lesson-task = { $step ->
    [landing] 島は、道でつながった*マス*でできています。手番ごとにコマを1個置き、最後にいちばん多くのマスを持っている人の勝ちです。最初のコマは*港*（いかりのマス）に置きます。上陸しましょう！
    [plains] あなたは🔵です。空いた*平地*（丸いマス）だけを通るなら、自分のどのコマからでも道*3本*先まで新しいコマを置けます。できるだけ遠くへ進みましょう。
    [forest] 途中に*森*（四角いマス）があると、道*2本*先までしか届きません。できるだけ遠くへ進みましょう。
    [mountain] とがったマスは*山*です。コマは置けますが、通り抜けられません。できるだけ多くの道を進みましょう。
    [blocking] コマも通り抜けられません。🟡金を東側に入れなければ、東側はすべてあなたのものです。
    [harbor] 道でつながったコマは*グループ*になります。8と9のあなたのグループには港がなく、*すき間*（隣の空きマス）も1つだけです。そこを金に取られると、グループを失います。守りましょう。
    [scatter] 今度はあなたが攻める番です。7と8の金のグループには港がありません。最後のすき間を取りましょう。
    [boat] 閉じ込められそうです。*救命ボート*を使えば、1ゲームに1回、自分の港から空いている好きな港へ行けます。脱出しましょう！
    [match] 1ゲームに1回、*誘惑*で自分のコマの隣にある相手のコマを魅了し、自分の色に変えられます。金がいちばん困るコマを選びましょう。
   *[race] 2つの山が、それぞれ島の片側をふさいでいます。あなたが一方を取ると、もう一方は金のものです。数えてから選びましょう。
}
lesson-moral = { $step ->
    [landing] これで1マス、1点です。ここから島じゅうに広げていきます。
    [plains] 最初のコマはそのまま残るので、これでコマは2個です。
    [forest] 森では足が鈍ります。それは相手も同じです。
    [mountain] 回り道のほうが長く進めました。大事なのは途中のマスだけで、置くマスの地形は関係ありません。
    [blocking] 金は通れないので、東側はあとでゆっくり埋められます。まず陣地を囲い、埋めるのは最後にしましょう。
    [harbor] 港のあるグループは決して離散しません。島が埋まる前に、すべてのグループを港につなげましょう。
    [scatter] 港もすき間もないグループは*離散*し、そのマスは空きマスに戻ります。
    [boat] これで東側に届くようになりました。ボートは、空いている港があるうちに使いましょう。
    [match] 金の港へのつなぎ目を奪ったので、その先のコマが離散しました。金も誘惑を持っているので、ご注意を。
   *[race] 東は5マス、西は4マスでした。この1マスが勝敗を分けます。
}
lesson-mistake = { $step ->
    [blocking] 金に突破されました。金が必ず通るマスを取りましょう。
    [harbor] 金にすき間を取られました。先に自分で取れば、グループが6の港につながります。
    [scatter] 金がすき間を取り、港につながってしまいました。先回りしましょう。
    [boat] 最後の空いた港を金に取られ、ボートの行き先がなくなりました。
    [match] 金のコマが10の港にどうつながっているか、よく見ましょう。1個を魅了すれば、2個を切り離せます。
    [race] そちらは狭いほうでした。それぞれの山の向こうのマスを数えましょう。
   *[other] そこにも置けますが、もっと遠くへ行けます。届くマスには輪が付いています。
}
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-graduation = 🎓 *ルールはこれで全部です。*さっそく1勝しましょう。コンピューターは一番低いレベルから始め、あなたに合わせていきます。ヒントも待ったも使えます。

practice-about = このゲームはあなただけに表示され、レートは変動しません。`/game new` で `computer` を指定すると、チャンネルで対戦できます。
retry-task = *{ $number }手目をやり直します。* 「{ $played }」よりよい手を探しましょう。
retry-right = ✅ 正解です。「{ $played }」は、ボットが見つけたどの手にも劣りません。このまま続きも遊べます。
retry-wrong = ❌ 「{ $played }」よりよい手があります。別の手を試すか、ヒントを見てみましょう。
hint = 💡 おすすめは*{ $played }*です。{ $reason }
hint-refused = ヒントは、コンピューターだけが相手のゲームでのみ使えます。`/try` なら、どのゲームでも手を試せます。

reason-scatters = { $good }と進むと、{ $posts }の相手のコマが離散します。{ $other }では離散しません。
reason-only-move = ほかに手はありません。
reason-fills-in = 残りの空きマスに相手はもう来られないので、埋めていくだけです。
reason-reply = { $who }の{ $played }
reason-keeps = { $good }なら、そこは{ $who }の勢力です。
reason-outrun = { $other }と進むと、{ $who }は{ $posts }への競争に負けます。
reason-shut-out = { $other }と進むと、{ $who }は{ $posts }から締め出されます。
reason-scattered = { $other }と進むと、{ $who }の{ $posts }のコマが離散します。
reason-keeps-card = もっとよい場面のためにカードを残せます。
reason-prepares = すぐには得をしませんが、あとの展開がよくなります。

puzzle-daily = 🧩 *{ $day }のパズル*
puzzle-extra = 🧩 *あなたの実力に合ったパズル*
puzzle-easy = 初級（{ $rating }）
puzzle-medium = 中級（{ $rating }）
puzzle-hard = 上級（{ $rating }）
puzzle-task = { $color }の手番です。勝てる手は1つだけ。どれでしょう？
puzzle-no-ties = 同点は勝ちになりません。どちらも、残っているカードを使えます。
puzzle-done-before = 挑戦済みのパズルなので、レーティングは変わりません。
puzzle-goes-on = ✅ ここまで正解です。このまま勝ちきりましょう。
puzzle-refuted = ❌ *その手では勝ちを逃します。*
puzzle-ends = これで終局です：{ $scores }
puzzle-would-end = たとえば { $moves } と進んで終局します：{ $scores }
puzzle-solved = ✅ *正解！* もう勝ちは動きません。
puzzle-key = 決め手は*{ $played }*でした。{ $reason }
puzzle-themes = テーマ：{ $themes }
puzzle-rating = パズルのレーティング：{ $points }（{ $change }）
puzzle-gone = そのパズルは終了しました。今日のパズルは `/puzzle` で解けます。
puzzle-solvers = 昨日の正解者は{ $who }でした。
puzzle-first-solver = 最初の正解者は{ $who }です。
puzzle-others = ほか{ $count }人
puzzle-streak = 🔥 このサーバーは{ $days }日連続で正解中です。あなたの手はほかの人には見えません。
puzzle-no-streak = 正解して、このサーバーの連続記録を始めましょう。あなたの手はほかの人には見えません。
theme-cut = 切断
theme-scatter = 離散
theme-race = 先取り競争
theme-sacrifice = 捨てゴマ
