import type { Endpoint } from "comlink";
import adapter, { type NodeEndpoint } from "comlink/dist/umd/node-adapter.js";

/** A port's own `addEventListener` would do, but it makes each thread load all of `fetch`. */
export const toEndpoint = adapter as unknown as (
  port: Pick<NodeEndpoint, "postMessage">,
) => Endpoint;
