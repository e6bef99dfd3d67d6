// The only *.pb.js file, because PocketBase loads those in a new random order at each start, and hooks run in the order
// of loading. The build joins every lib/**/hooks.js into this one, in a fixed order: see scripts/build/hooks.ts.
require(`${__hooks}/bundle/hooks.js`);
