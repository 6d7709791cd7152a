import type { Kind } from "../../wasm/src/analyses.js";
import type { StudyName } from "../state/studies.js";

type Load = () => Promise<unknown>;

export interface Offer {
  /** The study that its figures open on, if none is named. */
  study: StudyName;
  /** By the element's name without `cliolab-`. Saved embeds use these names. */
  figures: Record<string, [title: string, load: Load]>;
  /** The figures that a smaller module of the engine serves. */
  lean?: string[];
  /** The editors whose controls an embed can add to a figure's own. */
  editors: [name: string, load: Load, of?: string][];
}

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- `Offer` types each function. */
export const CATALOGUE: Record<Kind, Offer> = {
  combat: {
    study: "laws-of-combat",
    figures: {
      "combat-verdict": [
        "Published and checked, side by side",
        () => import("../widgets/combat/verdict.js"),
      ],
      "combat-model-choice": ["Model choice", () => import("../widgets/combat/model-choice.js")],
      "combat-record": ["The battles", () => import("../widgets/combat/record.js")],
      "combat-attrition": [
        "One battle under each law",
        () => import("../widgets/combat/attrition.js"),
      ],
      "combat-ranked": ["Each law’s closest runs", () => import("../widgets/combat/ranked.js")],
      "combat-posteriors": ["Posteriors", () => import("../widgets/combat/posteriors.js")],
      "combat-joint": ["μ against σ", () => import("../widgets/combat/joint.js")],
      "combat-fit": ["The winner’s fit", () => import("../widgets/combat/fit.js")],
      "combat-step-check": ["Check: smaller steps", () => import("../widgets/combat/sweeps.js")],
      "combat-spread-check": [
        "Check: the spread of advantages",
        () => import("../widgets/combat/spread-check.js"),
      ],
      "combat-slope-check": [
        "Check: the larger army’s losses",
        () => import("../widgets/combat/slope-check.js"),
      ],
      "combat-sum-check": [
        "Check: the summed distance",
        () => import("../widgets/combat/sum-check.js"),
      ],
      "combat-walk": ["A switch at a time", () => import("../widgets/combat/sweeps.js")],
      "combat-known-truth": [
        "Finding a planted law",
        () => import("../widgets/combat/known-truth.js"),
      ],
      "combat-confusion": ["Confusion matrix", () => import("../widgets/combat/confusion.js")],
    },
    editors: [
      ["combat-procedure", () => import("../widgets/combat/procedure-editor.js")],
      ["combat-runs", () => import("../widgets/combat/run-editor.js")],
    ],
  },
  allocation: {
    study: "partition-of-africa",
    lean: [
      "allocation-shares",
      "allocation-verdict",
      "allocation-draws",
      "allocation-conflict",
      "games",
    ],
    figures: {
      "allocation-shares": ["Shares", () => import("../widgets/allocation/shares.js")],
      "allocation-verdict": [
        "Published and checked, side by side",
        () => import("../widgets/allocation/verdict.js"),
      ],
      "allocation-coalitions": [
        "Building a coalition",
        () => import("../widgets/allocation/coalitions.js"),
      ],
      "allocation-weights": [
        "Weights by five methods",
        () => import("../widgets/allocation/weights.js"),
      ],
      "allocation-attention": ["Attention", () => import("../widgets/allocation/attention.js")],
      "allocation-shap": [
        "What the forest rests on",
        () => import("../widgets/allocation/shap.js"),
      ],
      "allocation-intervals": [
        "Four kinds of interval",
        () => import("../widgets/allocation/intervals.js"),
      ],
      "allocation-network": [
        "The network’s doubt",
        () => import("../widgets/allocation/intervals.js"),
      ],
      "allocation-sensitivity": [
        "Sensitivity",
        () => import("../widgets/allocation/sensitivity.js"),
      ],
      "allocation-ablation": [
        "Each part switched",
        () => import("../widgets/allocation/ablation.js"),
      ],
      "allocation-choices": [
        "Every reasonable choice",
        () => import("../widgets/allocation/choices.js"),
      ],
      "allocation-draws": [
        "The published figure’s draws",
        () => import("../widgets/allocation/published.js"),
      ],
      "allocation-conflict": [
        "From a discrepancy to a war",
        () => import("../widgets/allocation/published.js"),
      ],
      games: ["Votes are not power", () => import("../widgets/games/voting.js")],
    },
    editors: [
      ["allocation-settings", () => import("../widgets/allocation/settings.js")],
      ["allocation-table", () => import("../widgets/allocation/table-editor.js")],
    ],
  },
  contest: {
    study: "second-punic-war",
    figures: {
      "contest-battle": ["One battle, many times", () => import("../widgets/contest/battle.js")],
      "contest-verdict": [
        "Published and checked, side by side",
        () => import("../widgets/contest/verdict.js"),
      ],
      "contest-power": ["Power", () => import("../widgets/contest/power.js")],
      "contest-commanders": ["Two commanders", () => import("../widgets/contest/commanders.js")],
      "contest-surface": [
        "Resources against commanders",
        () => import("../widgets/contest/surface.js"),
      ],
      "contest-war": ["The war with other support", () => import("../widgets/contest/war.js")],
      "contest-flip": ["How strong must the links be?", () => import("../widgets/contest/war.js")],
      "contest-claims": ["The published figures", () => import("../widgets/contest/claims.js")],
    },
    editors: [
      ["contest-settings", () => import("../widgets/contest/settings.js")],
      ["contest-equations", () => import("../widgets/contest/settings.js")],
      ["contest-table", () => import("../widgets/contest/table-editor.js"), "factions"],
      ["contest-table", () => import("../widgets/contest/table-editor.js"), "commanders"],
    ],
  },
  causal: {
    study: "germanys-navy",
    figures: {
      "causal-what-if": [
        "Fact beside counterfactual",
        () => import("../widgets/causal/what-if.js"),
      ],
      "causal-steps": ["The three steps", () => import("../widgets/causal/steps.js")],
      "causal-levels": ["Seeing, doing and imagining", () => import("../widgets/causal/levels.js")],
      "causal-curve": ["The answers at every setting", () => import("../widgets/causal/curve.js")],
      "causal-fitted": ["Fitted coefficients", () => import("../widgets/causal/fitted.js")],
      "causal-effects": ["The change by path", () => import("../widgets/causal/effects.js")],
      "causal-causes": ["Necessary or sufficient", () => import("../widgets/causal/causes.js")],
      "causal-reach": ["The smallest change", () => import("../widgets/causal/reach.js")],
      "causal-sensitivity": ["Sensitivity", () => import("../widgets/causal/sensitivity.js")],
      "causal-rivals": ["Rival graphs", () => import("../widgets/causal/rivals.js")],
      "causal-paths": ["What the graph implies", () => import("../widgets/causal/paths.js")],
    },
    editors: [],
  },
  network: {
    study: "war-as-network",
    lean: [
      "network-what-if",
      "network-atlas",
      "network-neighbourhood",
      "network-ratings",
      "network-commanders",
      "network-coverage",
    ],
    figures: {
      "network-what-if": ["What if?", () => import("../widgets/network/what-if.js")],
      "network-atlas": ["Map and timeline", () => import("../widgets/network/atlas.js")],
      "network-neighbourhood": [
        "A node’s neighbours",
        () => import("../widgets/network/neighbourhood.js"),
      ],
      "network-battle": [
        "One battle on its eve",
        () => import("../widgets/network/battle-card.js"),
      ],
      "network-ratings": ["Ratings through the war", () => import("../widgets/network/ratings.js")],
      "network-commanders": ["Commanders compared", () => import("../widgets/network/ratings.js")],
      "network-training": ["Training the networks", () => import("../widgets/network/training.js")],
      "network-comparison": [
        "Models against baselines",
        () => import("../widgets/network/comparison.js"),
      ],
      "network-errors": ["Where a model goes wrong", () => import("../widgets/network/errors.js")],
      "network-coverage": ["What the data lack", () => import("../widgets/network/coverage.js")],
    },
    editors: [["network-settings", () => import("../widgets/network/settings.js")]],
  },
  abc: {
    study: "pottery-styles",
    figures: {
      "abc-probabilities": [
        "Which model is supported",
        () => import("../widgets/abc/probabilities.js"),
      ],
      "abc-posteriors": ["Posteriors", () => import("../widgets/abc/posteriors.js")],
      "abc-predictive": ["Predictive check", () => import("../widgets/abc/predictive.js")],
      "abc-confusion": ["Confusion matrix", () => import("../widgets/abc/confusion.js")],
    },
    editors: [["abc-sampling", () => import("../widgets/abc/sampling-editor.js")]],
  },
};

/* eslint-enable @typescript-eslint/explicit-module-boundary-types */

export function kindOfFigure(figure: string): Kind | undefined {
  const kinds = Object.keys(CATALOGUE) as Kind[];
  return kinds.find((kind) => Object.hasOwn(CATALOGUE[kind].figures, figure));
}
