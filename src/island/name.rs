use rand::RngExt;
use rand_pcg::Pcg64Mcg;

const FIRST: &[&str] = &[
    "Amber", "Alder", "Bramble", "Cinder", "Copper", "Curlew", "Drift", "Ember", "Fern", "Fulmar",
    "Gale", "Gannet", "Harrow", "Hazel", "Heron", "Juniper", "Kelp", "Lantern", "Lark", "Marram",
    "Mist", "Otter", "Pearl", "Petrel", "Plover", "Puffin", "Raven", "Rowan", "Saffron", "Salt",
    "Seal", "Selkie", "Sorrel", "Storm", "Tern", "Thistle", "Tide", "Whistle", "Willow", "Wren",
];
const ENDING: &[&str] = &[
    "holm", "mere", "wick", "haven", "mark", "fell", "moor", "vale",
];
const KIND: &[&str] = &[
    "Isle", "Holm", "Skerry", "Cay", "Rock", "Island", "Strand", "Ness",
];

pub fn random(rng: &mut Pcg64Mcg) -> String {
    let [first, ending, kind] =
        [FIRST, ENDING, KIND].map(|words| words[rng.random_range(0..words.len())]);
    match rng.random_range(0..5) {
        0 => format!("{first}{ending}"),
        1 => format!("Isle of {first}{ending}"),
        2 => format!("Old {first} {kind}"),
        _ => format!("{first} {kind}"),
    }
}
