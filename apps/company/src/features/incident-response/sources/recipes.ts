import { API_PREFIX, ingestAlerts } from "@ronda/contract";
import { ALERT_LIMITS } from "@ronda/domain";

export const KEY_PLACEHOLDER = "SOURCE_KEY";

/** For each kind of sender, what to paste, under the text that says where. */
export function recipesFor(origin: string, key: string) {
  const url = new URL(API_PREFIX + ingestAlerts.path, origin);
  return {
    curl: [{ step: "curlStep", text: curl(url, key) }],
    wazuh: [
      { step: "wazuhScriptStep", text: WAZUH_SCRIPT },
      { step: "wazuhConfigStep", text: wazuhConfig(url, key) },
    ],
    suricata: [{ step: "suricataStep", text: fluentBit(url, key) }],
  } as const;
}

const curl = (url: URL, key: string) => `curl --fail-with-body ${url} \\
  -H "Authorization: Bearer ${key}" \\
  --data-binary '{
    "title": "Test alert",
    "severity": "low",
    "entities": [{ "type": "host", "value": "web-1" }]
  }'`;

/** The integrator passes the alert's file, the key and the address, in that order. */
const WAZUH_SCRIPT = `cat > /var/ossec/integrations/custom-ronda <<'END'
#!/bin/sh
exec curl -sS --fail --retry 5 --max-time 30 \\
  -H "Authorization: Bearer $2" --data-binary "@$1" "$3"
END
chown root:wazuh /var/ossec/integrations/custom-ronda
chmod 750 /var/ossec/integrations/custom-ronda`;

const wazuhConfig = (url: URL, key: string) => `<integration>
  <name>custom-ronda</name>
  <hook_url>${url}</hook_url>
  <api_key>${key}</api_key>
  <level>7</level>
  <alert_format>json</alert_format>
</integration>`;

function fluentBit(url: URL, key: string) {
  const isSecure = url.protocol === "https:";
  return `[SERVICE]
    Parsers_File    parsers.conf

[INPUT]
    Name            tail
    Tag             eve
    Path            /var/log/suricata/eve.json
    DB              /var/lib/fluent-bit-eve.db
    Parser          json
    Buffer_Max_Size ${ALERT_LIMITS.recordKilobytes}k
    Skip_Long_Lines On

[FILTER]
    Name            grep
    Match           eve
    Regex           event_type ^alert$

[OUTPUT]
    Name            http
    Match           eve
    Host            ${url.hostname}
    Port            ${url.port || (isSecure ? 443 : 80)}
    tls             ${isSecure ? "On" : "Off"}
    URI             ${url.pathname}
    Header          Authorization Bearer ${key}
    Format          json_lines
    json_date_key   false
    Retry_Limit     no_limits`;
}
