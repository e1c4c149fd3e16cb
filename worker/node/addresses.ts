import type { IncomingMessage } from "node:http";
import type { NetworkInterfaceInfo } from "node:os";

/** The names that VPNs, containers and virtual machines give their adapters. */
const VIRTUAL_NAME =
  /^(u?tun|tap|wg|ppp|ipsec|zt|docker|podman|cni|lx[cd]br|br-|bridge\d|veth(?!ernet \(external)|virbr|vmnet|vboxnet)|vpn|virtual|vmware|tailscale|zerotier|wireguard|wintun|hamachi|lynx|anyconnect|loopback/i;
/** An adapter that found no network, Tailscale's range, and VirtualBox's host-only network. */
const DOUBTFUL_RANGE = /^(169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])|192\.168\.56)\./;
const NO_MAC = "00:00:00:00:00:00";
/** The ranges of homes and schools, likeliest first. */
const LIKELY = [/^192\.168\./, /^10\./];

/**
 * This machine's IPv4 addresses, with those that a room is likeliest to reach first. None is left out, since the real
 * network can look doubtful too: a Hyper-V switch does, and so does Wi-Fi in Tailscale's range.
 */
export function roomAddresses(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .map(({ address, mac }) => ({
          address,
          // A tunnel has no hardware address.
          doubts: (VIRTUAL_NAME.test(name) || mac === NO_MAC ? 2 : 0) + (DOUBTFUL_RANGE.test(address) ? 1 : 0),
          range: [...LIKELY, /./].findIndex((range) => range.test(address)),
        })),
    )
    .sort((a, b) => a.doubts - b.doubts || a.range - b.range)
    .map(({ address }) => address);
}

/** A proxy adds the address that it saw to the end of X-Forwarded-For. Those before it are the client's own claims. */
export function clientAddress({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const hops = trustProxy ? String(headers["x-forwarded-for"] ?? "").split(",") : [];
  return hops.at(-1)?.trim() || socket.remoteAddress || "unknown";
}
