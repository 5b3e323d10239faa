console-welcome =
    Chartagonコンソールです。全員の操作を、名前、コロン、コマンドの順で入力します。まずはこちらから：

      ann: /game new computer:auto     ひとりで遊ぶ
      ann: /game new                   友だちと遊ぶ（続けて次の行を入力）
      bob: /game join

    マスの番号を入力すると手番の人の手になり、[ボタン]の名前を入力するとそのボタンを押せます。
    /rules でルール、/help でコマンド一覧を表示し、quit で終了します。ゲームは自動で保存されます。
    #name で別のチャンネルに、#dm でダイレクトメッセージに切り替えます。サーバー管理者は admin です。
console-channel = 現在のチャンネルは #{ $name } です。
console-own-direct = 現在はダイレクトメッセージです。会話は発言者ごとに分かれています。
console-in = #{ $name } 内
console-only-for = { $who }にだけ表示
console-direct = { $who }へのダイレクトメッセージ
console-file = ファイル：{ $path }
console-key = (平地) [森] <山> ~港　下線：届くマス
console-lost = プログラムが停止しました。対局は保存されています。もう一度起動して、新しいアドレスを開いてください。
console-edited = 編集済み
console-send = 送信
console-field = / でコマンドを表示
console-add-person = 人を追加
console-speaker = 発言する人
console-directs = ダイレクトメッセージ
console-guest = ゲスト
console-narrow = 端末の幅が狭すぎて盤面を表示できません。
console-address = 実際の盤面とボタンを見るには、このアドレスをブラウザで開いてください：
console-unwritable = { $path } に書き込めません：{ $cause }
console-future = { $span }後
console-past = { $span }前

console-no-command = /{ $typed } というコマンドはありません。/help で一覧を見られます。
console-near-command = /{ $typed } というコマンドはありません。{ $near } をお試しください。
console-no-option = /{ $command } に「{ $typed }」というオプションはありません。使えるのは { $options } です。
console-no-options = /{ $command } に「{ $typed }」というオプションはありません。オプションなしで使います。
console-twice = オプション { $option } が2回指定されています。
console-unreadable = { $path } を読み込めません：{ $cause }。
console-unknown = 「{ $typed }」というコマンド、ボタン、マスはありません。入力例：ann: /help
