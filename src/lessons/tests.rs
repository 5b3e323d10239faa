use super::*;
use crate::computer::{Goal, Solver};
use crate::rules::Seat;

fn outcomes(id: &str) -> Vec<(Move, Feedback)> {
    let step = steps().iter().find(|step| step.id == id).unwrap();
    let game = step.game(String::new());
    let choices = step.choices(&game).into_iter();
    choices
        .map(|choice| (choice, step.play(game.clone(), choice)))
        .collect()
}

#[test]
fn every_step_offers_its_answers_and_a_mistake_that_is_punished_as_written() {
    for step in steps() {
        let mut right = Vec::new();
        let mut wrong = 0;
        for (choice, outcome) in outcomes(&step.id) {
            match outcome {
                Feedback::Right(_) => right.push(choice),
                Feedback::Wrong(game) => {
                    let reply = game.turns().get(1).map(|turn| turn.played.to_string());
                    assert!(
                        step.fills
                            || reply == step.punish
                            || Some(choice.to_string()) == step.punish,
                        "{}: {choice}",
                        step.id
                    );
                    wrong += 1;
                }
                Feedback::Illegal(_) => wrong += 1,
            }
        }
        assert!(right == moves(&step.answers) && wrong > 0, "{}", step.id);
    }
    let mut lessons: Vec<usize> = steps().iter().map(|step| step.lesson).collect();
    lessons.dedup();
    assert_eq!(lessons, Vec::from_iter(1..=14));
}

#[test]
fn the_answers_do_what_the_lessons_claim_and_the_mistakes_do_not() {
    let blue = Seat::at(0);
    let gold = Seat::at(1);
    let lost = |game: &Game, seat| {
        game.turns()
            .iter()
            .map(|turn| turn.lost(seat).len())
            .sum::<usize>()
    };
    let own_land = |game: &Game| {
        let [own, rival] = [blue, gold].map(|seat| game.position().hinterland(game.map(), seat));
        (own - rival).len()
    };
    type Claim<'a> = &'a dyn Fn(&Game) -> bool;
    let claims: [(&str, Claim); 6] = [
        ("blocking", &|game| {
            game.turns().len() == 1 && own_land(game) >= 4
        }),
        ("harbor", &|game| lost(game, blue) == 0),
        ("scatter", &|game| lost(game, gold) == 2),
        ("boat", &|game| {
            game.position().hinterland(game.map(), blue).len() > 3
        }),
        ("match", &|game| lost(game, gold) == 2),
        ("race", &|game| {
            Solver::new(game.map(), blue, Goal::Win, 9999)
                .forces(&game.turns()[0].after)
                .unwrap()
        }),
    ];
    for (id, holds) in claims {
        for (choice, outcome) in outcomes(id) {
            match outcome {
                Feedback::Right(game) => assert!(holds(&game), "{id}: {choice}"),
                Feedback::Wrong(game) => assert!(!holds(&game), "{id}: {choice}"),
                Feedback::Illegal(why) => panic!("{id}: {why}"),
            }
        }
    }
}

#[test]
fn the_solver_proves_every_answer_of_the_course_and_refutes_every_other_move() {
    let forces = |game: &Game, seat, goal| {
        Solver::new(game.map(), Seat::at(seat), goal, 5_000_000)
            .forces(game.position())
            .unwrap()
    };
    for step in steps().iter().filter(|step| step.lesson > RULES) {
        let start = step.game(String::new());
        assert_eq!(step.choices(&start), start.legal_moves());
        for (choice, outcome) in outcomes(&step.id) {
            let holds = match (outcome, step.id.as_str()) {
                // Whoever may swap wins unless the landing is even.
                (Feedback::Right(game), "swap") => {
                    forces(&game, 0, Goal::Share) && forces(&game, 1, Goal::Share)
                }
                (Feedback::Wrong(game), "swap") => {
                    forces(&game, 0, Goal::Win) || forces(&game, 1, Goal::Win)
                }
                (Feedback::Right(game), _) => forces(&game, 0, Goal::Win),
                (Feedback::Wrong(game), _) => forces(&game, 1, Goal::Win),
                (Feedback::Illegal(_), _) => false,
            };
            assert!(holds, "{}: {choice}", step.id);
        }
    }
}
