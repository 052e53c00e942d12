// Alerts as Wazuh, Suricata and a script write them: 200 rules on 500 machines.
const START = Date.now() - 3_600_000;

/** @param {number} n */
function factsOf(n) {
  const machine = n % 500;
  return {
    rule: Math.floor(n / 7) % 200,
    host: `web-${machine}`,
    inside: `10.0.${machine >> 8}.${machine & 255}`,
    // Public, so that each is looked up for the map.
    outside: `${31 + (n % 60)}.${n % 251}.7.9`,
    time: new Date(START + n).toISOString().slice(0, -1),
  };
}

/** @param {number} n */
function wazuh(n) {
  const { rule, host, inside, outside, time } = factsOf(n);
  return {
    timestamp: `${time}+0000`,
    rule: {
      level: 3 + (rule % 13),
      description: `sshd: sign-in refused by check ${rule}`,
      id: `${100_000 + rule}`,
      mitre: {
        id: ["T1110.001"],
        tactic: ["Credential Access"],
        technique: ["Password Guessing"],
      },
      firedtimes: n,
      mail: false,
      groups: ["syslog", "sshd", "authentication_failed"],
      pci_dss: ["10.2.4", "10.2.5"],
      nist_800_53: ["AU.14", "AC.7"],
    },
    agent: { id: `${100 + (n % 500)}`, name: host, ip: inside },
    manager: { name: "wazuh-1" },
    id: `${Math.floor((START + n) / 1000)}.${n * 512}`,
    full_log: `${time} ${host} sshd[${n % 32_768}]: Failed password for user${n % 300} from ${outside} port 50022 ssh2`,
    predecoder: { program_name: "sshd", hostname: host },
    decoder: { parent: "sshd", name: "sshd" },
    data: { srcip: outside, srcport: "50022", dstuser: `user${n % 300}` },
    location: "/var/log/auth.log",
  };
}

/** @param {number} n */
function suricata(n) {
  const { rule, host, inside, outside, time } = factsOf(n);
  return {
    timestamp: `${time}000+0000`,
    flow_id: 1e15 + n,
    in_iface: "eth0",
    event_type: "alert",
    src_ip: outside,
    src_port: 1024 + (n % 60_000),
    dest_ip: inside,
    dest_port: 80,
    proto: "TCP",
    direction: "to_server",
    alert: {
      action: "allowed",
      gid: 1,
      signature_id: 1_000_000 + rule,
      rev: 1,
      signature: `LOCAL Injection pattern ${rule} in a query`,
      category: "Web Application Attack",
      severity: 1 + (rule % 3),
    },
    http: {
      hostname: `${host}.toko.example`,
      url: `/search?q=${n % 20}`,
      http_method: "GET",
      protocol: "HTTP/1.1",
      status: 403,
    },
    app_proto: "http",
    flow: {
      pkts_toserver: 4,
      pkts_toclient: 3,
      bytes_toserver: 612,
      bytes_toclient: 488,
      start: `${time}000+0000`,
    },
  };
}

/** @param {number} n */
function generic(n) {
  const { rule, host, outside, time } = factsOf(n);
  return {
    id: `event-${n}`,
    timestamp: `${time}Z`,
    title: `Limit ${rule} exceeded`,
    entities: [{ type: "host", value: host }],
    origin: outside,
  };
}

/** @param {number} n */
const recordOf = (n) =>
  (n % 11 < 5 ? wazuh : n % 11 < 10 ? suricata : generic)(n);

/** @type {(total: number, size: number) => string[]} */
export const batchesOf = (total, size) =>
  Array.from({ length: Math.ceil(total / size) }, (_, batch) =>
    Array.from({ length: Math.min(size, total - batch * size) }, (_, index) =>
      JSON.stringify(recordOf(batch * size + index)),
    ).join("\n"),
  );
