// Adjusts the proto, as JSON on standard input, for the generator of the TypeScript stubs. The wire format is the same.
import { json } from "node:stream/consumers";

const root = await json(process.stdin);

for (const message of Object.values(root.nested.tenure.nested.v1.nested).filter(({ fields }) => fields)) {
  // A name that isn't UTF-8 must fail its own command, where the decoder's check would fail the whole request.
  message.options = { ...message.options, features: { utf8_validation: "NONE" } };
  // The decoder would hide all but the last member of a oneof, and spend most of its time on deleting the others.
  delete message.oneofs?.kind;
}

console.log(JSON.stringify(root));
