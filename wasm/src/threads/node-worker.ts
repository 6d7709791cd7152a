import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { toEndpoint } from "./node-endpoint.js";
import { Service } from "./service.js";

if (parentPort) expose(new Service(), toEndpoint(parentPort));
