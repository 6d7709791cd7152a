/** Every analysis at its usual size and at ten times it, on inputs made from a seed. */
import { builtInStudies } from "cliolab";
import { friedman } from "./forest.ts";
import { uniforms } from "../support/random.ts";
import { problem } from "./network.ts";

const studies = builtInStudies();

/** Simulated, with six uncertain columns. */
function entities(rows, draw) {
  const columns = ["a", "b", "c", "d", "e", "f"];
  const entity = () => {
    const values = columns.map(() => 10 + 90 * draw());
    const cells = columns.map((name, j) => [name, `${values[j].toFixed(1)} ± 2`]);
    return { ...Object.fromEntries(cells), share: 3 * values[0] + values[1] + 20 * draw() };
  };
  const keyed = (names) => Object.fromEntries(names.map((name) => [name, {}]));
  return {
    format: 1,
    kind: "allocation",
    table: {
      columns: keyed([...columns, "share"]),
      entities: Object.fromEntries(Array.from({ length: rows }, (_, i) => [`E${i}`, entity()])),
    },
    outcome: "share",
    factors: keyed(columns),
    draws: 10_000,
  };
}

function diagram(size, draw) {
  const lines = [`v${size - 2} [exposure] v${size - 1} [outcome] v${size - 2} -> v${size - 1}`];
  for (let to = 1; to < size; to++) {
    for (let from = 0; from < to; from++) if (draw() < 4 / size) lines.push(`v${from} -> v${to}`);
  }
  return `dag {\n${lines.join("\n")}\n}`;
}

const STUDIES = {
  combat: (n) => ({ ...studies["laws-of-combat"], runs: 100_000 * n }),
  allocation: (n, draw) => entities(7 * n, draw),
  battles: (n, draw) => ({
    ...studies["laws-of-combat"],
    data: {
      use: "simulation",
      simulation: {
        ...studies["laws-of-combat"].data.simulation,
        battles: 250 * n,
        seed: Math.floor(1e6 * draw()),
      },
    },
    periods: undefined,
  }),
  choices: (n, draw) => {
    const varied = (key, values) =>
      Object.fromEntries(values.map((value) => [value, { [key]: value }]));
    const choices = {
      Scale: varied("normalise", ["x / sum", "x / max", "sqrt(x / max)"]),
      Total: varied("total", [90, 100]),
    };
    return { ...entities(7 * n, draw), choices };
  },
  contest: (n) => {
    const { war, ...study } = studies["second-punic-war"];
    const model = { ...war.model, samples: (war.model.samples ?? 10_000) * n };
    return { ...study, draws: 10_000 * n, war: { ...war, model } };
  },
  causal: (n) => {
    const study = studies["surprise-and-victory"];
    return { ...study, samples: (study.samples ?? 10_000) * n };
  },
  rivals: (n) => ({ ...studies["germanys-navy"], samples: 10_000 * n }),
  network: (n, draw) => ({
    ...studies["war-as-network"],
    data: { use: "simulation", simulation: { battles: 600 * n, seed: Math.floor(1e6 * draw()) } },
    networks: { seeds: 1, epochs: 20 },
  }),
  abc: (n) => {
    const study = studies["pottery-styles"];
    return {
      ...study,
      particles: study.particles * n,
      runs: study.runs * n,
      reference_runs: 2000 * n,
    };
  },
};

const opening = ({ what_ifs: [{ edit }] }) => edit;

/** By study: the analysis, the figure that shows it, and its options given the description. */
const ANALYSES = {
  combat: [["run", "combat-model-choice"]],
  battles: [
    ["describe", "combat-record"],
    [
      "attrition",
      "combat-attrition",
      () => ({ red: 9000, blue: 12_000, advantage: 2, until: 0.5 }),
    ],
    ["confusion"],
  ],
  allocation: [
    ["run", "allocation-shares"],
    ...["weights", "intervals", "sensitivity", "ablation", "coalitions"].map((name) => [
      name,
      `allocation-${name}`,
    ]),
  ],
  choices: [["choices", "allocation-choices"]],
  contest: [
    ["run", "contest-battle"],
    ["war", "contest-war"],
    ["flip", "contest-flip"],
  ],
  causal: [
    ["run", "causal-what-if"],
    ...["effects", "sensitivity", "curve"].map((name) => [name, `causal-${name}`]),
  ],
  rivals: [
    ["rivals", "causal-rivals"],
    ["reach", "causal-reach"],
  ],
  network: [
    ["run", "network-comparison"],
    ["graph", "network-atlas"],
    ["ratings", "network-ratings"],
    ["what_if", "network-what-if", (described) => ({ edit: opening(described) })],
    ["explain", "network-battle", (described) => ({ battle: opening(described).at })],
    ["train", undefined, () => ({ network: "sage" })],
    ["graphml"],
  ],
  abc: [["run", "abc-probabilities"], ["confusion"]],
};

const TOOLS = {
  game: (n, draw) => ({
    weights: Array.from({ length: 20 * n }, () => Math.ceil(100 * draw())),
    game: { rule: "vote", share: 0.5 },
  }),
  dag: (n, draw) => ({ text: diagram(20 * n, draw) }),
  forest: (n, draw) => friedman(1000 * n, 10, false, draw),
  network: (n) => problem(50 * n),
  table: (n, draw) => {
    const cells = () => [
      1600 + 300 * draw(),
      5000 + 9e4 * draw(),
      100 + 4000 * draw(),
      5000 + 9e4 * draw(),
      100 + 4000 * draw(),
    ];
    const lines = Array.from({ length: 1000 * n }, () => cells().map((cell) => cell.toFixed(0)));
    const rows = [["year", "R0", "Rc", "B0", "Bc"], ...lines].map((row, i) => ({
      line: i + 1,
      cells: row,
    }));
    return { kind: "combat", sheets: [{ name: "simulated", rows }] };
  },
};

export async function* casesOf(lab, seed) {
  const draw = uniforms(seed);
  for (const [source, analyses] of Object.entries(ANALYSES)) {
    const sized = [1, 10].map((n) => ({ ...STUDIES[source](n, draw), seed, claims: undefined }));
    for (const [analysis, figure, optionsOf] of analyses) {
      const requests = sized.map(async (study) => ({
        study,
        options: optionsOf?.(await lab.analyse("describe", { study })),
      }));
      yield {
        name: `${sized[0].kind} ${analysis}`,
        analysis,
        figure,
        requests: await Promise.all(requests),
      };
    }
  }
  for (const [analysis, optionsOf] of Object.entries(TOOLS)) {
    yield {
      name: analysis,
      analysis,
      requests: [1, 10].map((n) => ({ options: optionsOf(n, draw) })),
    };
  }
}
