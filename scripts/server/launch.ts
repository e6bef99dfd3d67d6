import { untestedServerNotice } from '../../src/domain/operations/operator';
import { versionOf } from '../pocketbase/version';
import { inProject } from '../support/paths';
import { Problem } from '../support/problem';
import { type Config, hostAndPort, localAddress } from './config';
import { spawnPocketBase } from './process';
import { startRelay } from './relay';

export interface Server {
  /** Where this machine reaches it in plain HTTP. */
  address: string;
  pid: number | undefined;
  /** Settles with the exit code once the process has gone. */
  ended: Promise<number | null>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export interface LaunchOptions {
  binary: string;
  /** The binary's, if it is known already. */
  version?: string | undefined;
  /** The folder of the builds to serve. */
  dist?: string;
  /** More of PocketBase's own flags, which win over ours. */
  flags?: string[];
  print?(line: string): void;
  /** Called as soon as there is a process, long before it answers. */
  onSpawn?(pid: number): void;
}

function listenFlags({ host, port, https }: Config): string[] {
  if (!https) return [`--http=${hostAndPort({ host, port })}`];
  return [
    https.domain,
    `--https=${hostAndPort({ host, port })}`,
    `--http=${hostAndPort({ host, port: https.httpPort })}`,
  ];
}

/** Starts PocketBase, which migrates first, and resolves when it answers. */
export async function launch(config: Config, options: LaunchOptions): Promise<Server> {
  const { binary, dist = inProject('dist'), print = console.log, onSpawn, version = versionOf(binary) } = options;
  const relay = config.https && (await startRelay(config, config.https.domain));
  const address = relay?.address ?? localAddress(config);
  const untested = untestedServerNotice(version);
  // Printed before the launch, since it may be why that fails.
  if (untested) print(`Warning: ${untested}`);
  const env = {
    JAMAA_ADDRESS: address,
    ...config.env,
    JAMAA_LISTENING_AT: address,
    JAMAA_DIST: dist,
    JAMAA_POCKETBASE_VERSION: version,
  };

  return new Promise((resolve, reject) => {
    let serving = false;
    const { pid, ended, stop, failure } = spawnPocketBase(
      binary,
      ['serve', ...listenFlags(config)],
      { ...config, env, flags: options.flags },
      (line, mark) => {
        if (mark === 'say') print(line);
        else if (line.includes('Server started at')) {
          serving = true;
          resolve({ address, pid, ended, stop });
        } else if (serving && !/^[├└]─/.test(line)) print(line);
      },
    );
    if (pid) onSpawn?.(pid);
    void ended.then(() => {
      relay?.close();
      reject(new Problem(failure('The server did not start')));
    });
  });
}

/** Calls `stop` on Ctrl-C, a closed terminal or a service manager's request, and then leaves. */
export function stopOnSignal(stop: () => Promise<unknown>): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void stop().finally(() => process.exit(0)));
  }
}
