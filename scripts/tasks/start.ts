import { launch, type Server, stopOnSignal } from '../server/launch';
import { prepare } from '../server/prepare';
import { Problem } from '../support/problem';

export async function run(): Promise<void> {
  const { config, binary } = await prepare();
  let server: Server | undefined;
  let stopping = false;
  stopOnSignal(async () => {
    stopping = true;
    await server?.stop();
  });
  server = await launch(config, { binary });
  console.log(`Jamaa is running at ${server.address} (dashboard: ${server.address}/_/). Ctrl-C stops it.`);
  const code = await server.ended;
  if (!stopping && code !== 0) throw new Problem(`The server stopped unexpectedly (exit code ${code ?? 'none'}).`);
}
