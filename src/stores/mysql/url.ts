import {
  badUrl,
  parseStoreUrl,
  readSwitch,
  TLS_SETTINGS,
  tlsFiles,
  type Address,
  type TlsFiles,
} from "../leased/url.js";

export interface MysqlTarget {
  readonly address: Address;
  readonly user: string;
  readonly password: string | undefined;
  readonly database: string;
  readonly tls: TlsFiles | undefined;
  /** Without TLS, MySQL 8 wants the password encrypted with a key that it sends, and that nothing vouches for. */
  readonly fetchKey: boolean;
}

const SHAPE = {
  ports: { mysql: 3306, mariadb: 3306 },
  settings: ["tls", ...TLS_SETTINGS, "fetch-key"],
  example: "mysql://user:password@host:3306/database",
};

export function parseMysqlUrl(text: string, password?: string): MysqlTarget {
  const url = parseStoreUrl(text, SHAPE);
  const { user, addresses, path } = url;
  if (addresses.length > 1) throw badUrl("it should name one host, the primary");
  if (!user) throw badUrl(`it names no user; it should look like ${SHAPE.example}`);
  if (path.length !== 1) throw badUrl(`it should name one database, as in ${SHAPE.example}`);
  const files = tlsFiles(url);
  const hasFiles = Object.keys(files).length > 0;
  const tls = readSwitch(url, "tls") ?? hasFiles;
  if (hasFiles && !tls) throw badUrl("ca, cert and key need TLS, but it has tls=false");
  return {
    address: addresses[0],
    user,
    password: password ?? url.password,
    database: path[0]!,
    tls: tls ? files : undefined,
    fetchKey: readSwitch(url, "fetch-key") ?? /^(localhost|::1|127(\.\d+){3})$/.test(addresses[0].host),
  };
}
