//! The page's words, by the ids that it uses. It fills in `%1`, `%2` and `%3` itself.

use serde_json::Value;

use crate::view::Language;

/// The id of `editor_zoom_in` is `zoom-in`.
macro_rules! own {
    ($catalog:ident: $($message:ident $arguments:tt)*) => {
        [$((stringify!($message)["editor_".len()..].replace('_', "-"), $catalog.$message $arguments)),*]
    };
}

pub fn all(language: Language) -> Value {
    let catalog = language.catalog();
    let own = own! { catalog:
        editor_name() editor_redo() editor_more() editor_done() editor_move() editor_zoom_in()
        editor_zoom_out() editor_show_all() editor_accept() editor_counts("%1", "%2", "%3") editor_keys()
        editor_how_draw() editor_how_harbor() editor_how_move() editor_how_delete() editor_photo()
        editor_no_photo() editor_open_file() editor_paste() editor_open_code() editor_renumber()
        editor_clear() editor_back() editor_ready() editor_copy() editor_copied() editor_full("%1")
        editor_few_posts() editor_many_paths("%1") editor_lone("%1") editor_no_harbor("%1")
        editor_few_harbors() editor_crowded("%1") editor_crossed("%1") editor_broken_file() editor_bad_photo()
        editor_not_kept() editor_undo() editor_how_fit() editor_how_pull() editor_how_versions()
        editor_versions() editor_fit() editor_smaller() editor_larger() editor_turn_left() editor_turn_right()
        editor_quarter() editor_straighten() editor_fade() editor_shelf() editor_unnamed() editor_duplicate()
        editor_sure("%1") editor_has_draft() editor_open_draft() editor_open_given() editor_number()
        editor_ask_name() editor_not_copied() editor_post_added("%1") editor_post_removed("%1")
        editor_path_added("%1") editor_path_removed("%1") editor_dragging() editor_large_photo("%1")
    };
    let shared = [
        ("own-name", catalog.language_name()),
        ("language", catalog.label_language()),
        ("delete", catalog.label_delete()),
        ("download", catalog.label_download()),
        ("title", catalog.label_draw_island()),
        ("plain", catalog.terrain_plain()),
        ("forest", catalog.terrain_forest()),
        ("mountain", catalog.terrain_mountain()),
        ("harbor", catalog.picture_harbor()),
        ("unusable", catalog.map_unusable("%1")),
        ("not-a-map", catalog.map_not_a_map()),
        ("bad-code", catalog.map_bad_code()),
        ("post-count", catalog.map_post_count("%1", "%2")),
        ("path-count", catalog.map_path_count("%1", "%2")),
        ("loose-path", catalog.map_loose_path("%1", "%2")),
        ("loop", catalog.map_loop("%1")),
        ("off-the-chart", catalog.map_off_the_chart("%1")),
        ("repeated-id", catalog.map_repeated_id("%1")),
        ("missing-id", catalog.map_missing_id("%1")),
        ("large-file", catalog.map_too_large("%1")),
        ("several-codes", catalog.map_several_codes()),
    ];
    let shared = shared.map(|(id, words)| (id.to_owned(), words));
    Value::from_iter(shared.into_iter().chain(own))
}
