import { html } from "lit";
import { sharedLab } from "../../../state/engine.js";
import "../../../widgets/mining/miner.js";
import "../../../widgets/network/atlas.js";
import "../../../widgets/network/battle-card.js";
import "../../../widgets/network/comparison.js";
import "../../../widgets/network/coverage.js";
import "../../../widgets/network/neighbourhood.js";
import "../../../widgets/network/ratings.js";
import "../../../widgets/network/settings.js";
import "../../../widgets/network/what-if.js";
import type { Layout } from "../kinds.js";

/** Other figures can put a question to the what-if, which is then brought into view. */
function showAnswer({ currentTarget }: Event): void {
  const figures = (currentTarget as Element).parentElement;
  const whatIf = figures?.querySelector<HTMLElement>("cliolab-network-what-if");
  whatIf?.scrollIntoView();
  whatIf?.focus({ preventScroll: true });
}

export const layout: Layout<"network"> = {
  data: ({ study }) =>
    html`${study.data.table ? "" : html`<cliolab-network-data></cliolab-network-data>`}
      <details class="card">
        <summary>Add battles from Wikipedia</summary>
        <cliolab-wiki-miner></cliolab-wiki-miner>
      </details>`,
  model: () => html`<cliolab-network-settings></cliolab-network-settings>`,
  figures: () =>
    html`<cliolab-network-what-if></cliolab-network-what-if>
      <cliolab-network-ratings></cliolab-network-ratings>
      <cliolab-network-commanders></cliolab-network-commanders>
      <cliolab-network-atlas></cliolab-network-atlas>
      <cliolab-network-neighbourhood @cliolab-ask=${showAnswer}></cliolab-network-neighbourhood>
      <cliolab-network-battle @cliolab-ask=${showAnswer}></cliolab-network-battle>
      <cliolab-network-comparison></cliolab-network-comparison>
      <cliolab-network-coverage></cliolab-network-coverage>`,
  results: ({ request }) => sharedLab().analyse("graph", request),
};
