// Chooses the module that draws the scene.
//
// Each has `draw(area, view)`, and `hasCards`, which says whether the cards stand beside it.
// It may have `leave()`, which is called when another takes its place.
import * as map from "./map.js";
import * as poster from "./poster.js";
import * as ranges from "./ranges.js";
import * as tableau from "./tableau.js";

export function sceneFor(view) {
  if (view.tableau) return view.tableau.has_cards ? tableau.besideCards : tableau;
  if (view.poster) return poster;
  if (view.battlefield) return ranges;
  if (view.has_map && view.scene !== "party") return map;
  return null;
}
