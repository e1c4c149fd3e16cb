import type { IncomingMessage } from "node:http";
import type { NetworkInterfaceInfo } from "node:os";

/** The names that VPNs, containers and virtual machines give their adapters. */
const VIRTUAL_NAME =
  /^(u?tun|tap|wg|ppp|ipsec|zt|docker|podman|cni|lx[cd]br|br-|bridge\d|veth|virbr|vmnet|vboxnet)|vpn|virtual|vmware|tailscale|zerotier|wireguard|wintun|hamachi|lynx|anyconnect|loopback/i;
/** An adapter that found no network, Tailscale's range, and VirtualBox's host-only network. */
const UNREACHABLE = /^(169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])|192\.168\.56)\./;
/** The ranges of homes and schools, likeliest first. */
const LIKELY = [/^192\.168\./, /^10\./];

/** This machine's IPv4 addresses that others in the room can reach, likeliest first. */
export function roomAddresses(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const rankOf = (address: string): number => [...LIKELY, /./].findIndex((range) => range.test(address));
  return (
    Object.entries(adapters)
      .flatMap(([name, addresses = []]) => (VIRTUAL_NAME.test(name) ? [] : addresses))
      // A tunnel has no hardware address.
      .filter(({ family, internal, mac }) => family === "IPv4" && !internal && mac !== "00:00:00:00:00:00")
      .map(({ address }) => address)
      .filter((address) => !UNREACHABLE.test(address))
      .sort((a, b) => rankOf(a) - rankOf(b))
  );
}

/** A proxy adds the address that it saw to the end of X-Forwarded-For. Those before it are the client's own claims. */
export function clientAddress({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const hops = trustProxy ? String(headers["x-forwarded-for"] ?? "").split(",") : [];
  return hops.at(-1)?.trim() || socket.remoteAddress || "unknown";
}
