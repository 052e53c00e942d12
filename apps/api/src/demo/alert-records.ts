/** What the demo's tools send, in their own formats. */

export interface Sighting {
  at: Date;
  origin: string;
  /** Tells it from its neighbours. */
  serial: number;
}

const zoned = (at: Date) => at.toISOString().replace("Z", "+0000");

export const wazuh =
  (
    host: string,
    rule: { id: string; level: number; description: string; groups: string[] },
    data: object = {},
  ) =>
  ({ at, origin, serial }: Sighting) => ({
    timestamp: zoned(at),
    id: `${Math.floor(+at / 1000)}.${serial}`,
    rule,
    agent: { id: "004", name: host },
    manager: { name: "wazuh-1" },
    data: { srcip: origin, ...data },
  });

export const suricata =
  (
    port: number,
    alert: {
      signature_id: number;
      signature: string;
      category: string;
      severity: number;
    },
  ) =>
  ({ at, origin, serial }: Sighting) => ({
    timestamp: zoned(at),
    flow_id: +at + serial,
    event_type: "alert",
    src_ip: origin,
    src_port: 40_000 + serial,
    dest_ip: "10.20.0.11",
    dest_port: port,
    proto: "TCP",
    alert: { action: "blocked", gid: 1, rev: 1, ...alert },
  });

const SSH_GUESSES = wazuh(
  "bastion-1",
  {
    id: "100210",
    level: 6,
    description: "Repeated failed SSH sign-ins",
    groups: ["sshd", "authentication_failures"],
  },
  { srcuser: "root" },
);
const INJECTION = wazuh("app.dompetkirana.example", {
  id: "100311",
  level: 7,
  description: "SQL injection attempt in a query string",
  groups: ["web", "attack", "sql_injection"],
});
const PORT_SCAN = suricata(5432, {
  signature_id: 1_000_101,
  signature: "LOCAL Scan of database ports",
  category: "Detection of a Network Scan",
  severity: 3,
});
const VPN_EXPLOIT = suricata(443, {
  signature_id: 1_000_207,
  signature: "LOCAL Path traversal against the VPN gateway",
  category: "Attempted Administrator Privilege Gain",
  severity: 1,
});

/**
 * The map places only public addresses. Each of these begins a large provider's
 * block, so it stands for a country and for no machine.
 */
// prettier-ignore
export const BACKGROUND = [
  { origin: "3.80.0.0", weight: 6, tool: "wazuh", record: INJECTION },
  { origin: "3.80.0.0", weight: 4, tool: "suricata", record: PORT_SCAN },
  { origin: "36.96.0.0", weight: 7, tool: "wazuh", record: SSH_GUESSES },
  { origin: "36.64.0.0", weight: 5, tool: "wazuh", record: INJECTION },
  { origin: "95.24.0.0", weight: 3, tool: "suricata", record: VPN_EXPLOIT },
  { origin: "145.0.0.0", weight: 3, tool: "suricata", record: PORT_SCAN },
  { origin: "116.86.0.0", weight: 3, tool: "wazuh", record: INJECTION },
  { origin: "177.0.0.0", weight: 2, tool: "wazuh", record: SSH_GUESSES },
  { origin: "117.192.0.0", weight: 2, tool: "wazuh", record: SSH_GUESSES },
  { origin: "14.160.0.0", weight: 2, tool: "wazuh", record: SSH_GUESSES },
  { origin: "79.192.0.0", weight: 2, tool: "suricata", record: PORT_SCAN },
] as const;
