import { once } from "node:events";
import { connect, createServer } from "node:http2";
import { pipeline } from "node:stream";

/** An address whose streams all reach `address` over one connection. Trailers aren't passed on. */
export async function funnel(address: string): Promise<string> {
  const upstream = connect(`http://${address}`).on("error", () => {});
  const server = createServer().on("stream", (stream, headers) => {
    const request = upstream.request(headers).on("response", (response) => stream.respond(response));
    pipeline(stream, request, stream, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${server.address().port}`;
}
