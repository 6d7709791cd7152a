import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { LabError } from "../../errors.js";
import { UsageError } from "../arguments.js";
import type { Command } from "../command.js";

const SITE = fileURLToPath(new URL("../../../site", import.meta.url));

export const serve: Command = {
  name: "serve",
  texts: ["port", "host"],
  help: `cliolab serve
  Serves the site, with the embed builder, until you stop it.
  --port N                    4173 by default. 0 takes any that is free.
  --host ADDRESS              By default only this machine can connect. 0.0.0.0 lets others in.`,

  async run(args) {
    const [port, host] = [args.number("port") ?? 4173, args.text("host") ?? "localhost"];
    if (!Number.isInteger(port) || port < 0 || port > 65535) {
      throw new UsageError("--port takes a whole number from 0 to 65535.");
    }
    const files = sirv(SITE, { dev: true });
    const server = createServer((request, response) => {
      const [path = ""] = (request.url ?? "").split("?");
      // Pages name their files by relative addresses, which need the folder's slash.
      if (/^(\/[\w-]+)+$/.test(path)) response.writeHead(308, { location: `${path}/` }).end();
      // A course page of another origin, or a sandboxed frame, may load the widgets.
      else files(request, response.setHeader("access-control-allow-origin", "*"));
    });
    await once(server.listen(port, host), "listening").catch((error: unknown) => {
      const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
      throw isTaken
        ? LabError.at(`Port ${String(port)}`, "It is in use. Choose another with --port.")
        : error;
    });
    const name = host.includes(":") ? `[${host}]` : host;
    const url = `http://${name}:${String((server.address() as AddressInfo).port)}/`;
    return { json: { url }, text: () => `Cliolab is at ${url}\nPress Ctrl+C to stop.` };
  },
};
