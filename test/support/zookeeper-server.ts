import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { Child } from "./child.js";
import { CACHE, ROOT, scratchDir } from "./scratch.js";
import { eventually } from "./waiting.js";

const POM = join(ROOT, "test/stores/zookeeper/pom.xml");

export interface ZooKeeperOptions {
  /** The stock tick of 2 s and the full JIT, for benchmarks. */
  production?: boolean;
  /** 500 by default. Sessions last from two ticks to a minute. */
  tickTime?: number;
  heap?: string;
  jvmFlags?: string[];
  /** More lines for zoo.cfg. */
  config?: Record<string, string | number>;
}

let classpath: Promise<string> | undefined;

/** ZooKeeper and Curator, fetched on first use. */
export function zooKeeperClasspath(): Promise<string> {
  return (classpath ??= fetchJars());
}

async function fetchJars(): Promise<string> {
  const jars = join(CACHE, `zookeeper-${createHash("sha256").update(readFileSync(POM)).digest("hex").slice(0, 12)}`);
  // Processes that race each fill a folder of their own. The first rename wins, and a loser's failure doesn't matter.
  for (let attempt = 1; !existsSync(jars); attempt++) {
    const partial = mkdtempSync(`${jars}.partial-`);
    const maven = new Child("mvn", [
      "-B",
      "-q",
      "-f",
      POM,
      "dependency:copy-dependencies",
      `-DoutputDirectory=${partial}`,
    ]);
    try {
      if ((await maven.exited) !== 0) throw new Error(`Maven can't fetch ZooKeeper:\n${maven.stdout}${maven.stderr}`);
      renameSync(partial, jars);
    } catch (error) {
      rmSync(partial, { recursive: true, force: true });
      if (attempt === 3) throw error;
    }
  }
  return join(jars, "*");
}

/** One ZooKeeper process on loopback, with its disk sync on. */
export class ZooKeeperServer {
  private readonly dir = scratchDir("zookeeper");
  private child: Child | undefined;

  constructor(
    readonly port: number,
    private readonly options: ZooKeeperOptions,
    id = 1,
  ) {
    const config = {
      tickTime: options.tickTime ?? (options.production ? 2000 : 500),
      maxSessionTimeout: 60_000,
      initLimit: options.production ? 10 : 40,
      syncLimit: 5,
      dataDir: this.dir,
      clientPort: port,
      clientPortAddress: "127.0.0.1",
      // Every test dials from the same address.
      maxClientCnxns: 0,
      "admin.enableServer": false,
      "4lw.commands.whitelist": "*",
      ...options.config,
    };
    const lines = Object.entries(config).map(([key, value]) => `${key}=${value}\n`);
    writeFileSync(join(this.dir, "zoo.cfg"), lines.join(""));
    writeFileSync(join(this.dir, "myid"), String(id));
  }

  get pid(): number | undefined {
    return this.child?.process.pid;
  }

  /** Starts the process if it isn't running. In an ensemble it serves only once there is a quorum. */
  async launch(): Promise<void> {
    const jars = await zooKeeperClasspath();
    if (this.child?.alive) return;
    const { production, heap = production ? "2g" : "512m", jvmFlags = [] } = this.options;
    const frugal = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dzookeeper.preAllocSize=4096"];
    this.child = new Child("java", [
      `-Xmx${heap}`,
      "-XX:-UsePerfData",
      "-Dzookeeper.jmx.log4j.disable=true",
      "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
      ...(production ? [] : frugal),
      ...jvmFlags,
      ...["-cp", jars, "org.apache.zookeeper.server.quorum.QuorumPeerMain", join(this.dir, "zoo.cfg")],
    ]);
  }

  /** Launches it, and waits until it serves. */
  async start(): Promise<void> {
    await this.launch();
    const serves = async () => {
      if (!this.child!.alive) throw new Error(`ZooKeeper ended:\n${this.child!.stdout}${this.child!.stderr}`);
      return this.mode();
    };
    await eventually(serves, `ZooKeeper on port ${this.port}`, 120_000);
  }

  /** SIGKILL. The data stays. */
  async kill(): Promise<void> {
    await this.child?.stop();
  }

  /** Kills it and deletes its data, so that it starts empty. */
  async wipe(): Promise<void> {
    await this.kill();
    rmSync(join(this.dir, "version-2"), { recursive: true });
  }

  signal(signal: "SIGSTOP" | "SIGCONT"): void {
    this.child?.signal(signal);
  }

  /** The answer to a four-letter word, such as `mntr`. Empty if the server is down or frozen. */
  ask(word: string): Promise<string> {
    return new Promise((resolve) => {
      let answer = "";
      const socket = connect(this.port, "127.0.0.1", () => socket.write(word));
      socket.setEncoding("utf8").setTimeout(2000, () => socket.destroy());
      socket.on("data", (text) => (answer += text)).on("error", () => {});
      socket.on("close", () => resolve(answer));
    });
  }

  /** `standalone`, `leader` or `follower`, while it serves. */
  async mode(): Promise<string | undefined> {
    return (await this.ask("srvr")).match(/^Mode: (\w+)/m)?.[1];
  }
}
