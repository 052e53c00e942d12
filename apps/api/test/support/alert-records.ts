/** A line of Wazuh's `alerts.json`. */
export const wazuhAlert = ({ rule = {}, ...fields } = {}) => ({
  timestamp: "2025-03-04T10:15:30.123+0700",
  rule: {
    level: 10,
    description: "sshd: many failed sign-ins",
    id: "5712",
    mitre: { id: ["T1110.001"] },
    firedtimes: 1,
    groups: ["syslog", "sshd", "authentication_failures"],
    ...rule,
  },
  agent: { id: "003", name: "Web-1", ip: "10.0.0.5" },
  manager: { name: "wazuh-1" },
  id: "1741058130.4096",
  full_log: "Invalid user oracle from 203.0.113.9 port 50022",
  data: { srcip: "203.0.113.9", srcuser: "oracle" },
  location: "/var/log/auth.log",
  ...fields,
});

/** A line of Suricata's `eve.json`. */
export const suricataAlert = ({ alert = {}, ...fields } = {}) => ({
  timestamp: "2025-03-04T10:15:30.123456+0700",
  flow_id: 1234567890123456,
  event_type: "alert",
  src_ip: "203.0.113.9",
  src_port: 50022,
  dest_ip: "10.0.0.5",
  dest_port: 80,
  proto: "TCP",
  direction: "to_server",
  alert: {
    action: "allowed",
    gid: 1,
    signature_id: 1000001,
    signature: "LOCAL Injection in a query",
    category: "Web Application Attack",
    severity: 1,
    ...alert,
  },
  ...fields,
});

export const linesOf = (...records) =>
  records
    .map((one) => (typeof one === "string" ? one : JSON.stringify(one)))
    .join("\n");
