# What people type, beside English, which is always understood. Each line has an English word or
# phrase that the bot reads, and then this language's words for it. A line without one is for
# words that are passed over.
typed-words =
    w: 週, 週間
    d: 日, 日間
    h: 時間
    m: 分, 分間
    s: 秒, 秒間
    one: 一
    two: 二
    three: 三
    four: 四
    five: 五
    half: 半
    and: と
    or: または
    to: から
    am: 午前, 朝
    pm: 午後
    noon: 正午
    off: オフ, なし, 無し, 解除
    yes: はい
    no: いいえ
    boat: ボート, 救命ボート
    match: 誘惑
    pass: パス
    post: マス
    if: もし
    implies: なら, ならば
    then: 次に
    else: それ以外は
    me: 自分, 私
    opponent: 相手
    computer: コンピューター, コンピュータ
    points: 点
    auto: 自動
    show: 表示
    clear: クリア, 消去
    blue: 青
    gold: 金
    red: 赤
    green: 緑
    : まで, に
