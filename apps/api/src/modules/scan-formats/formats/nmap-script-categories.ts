/** The scripts of Nmap 7.93 that report vulnerabilities, by their categories. */
const SCRIPTS = {
  "auth exploit vuln": `http-vuln-cve2017-5689`,
  "auth safe vuln": `realvnc-auth-bypass`,
  "auth vuln": `http-method-tamper`,
  "brute intrusive": `http-iis-short-name-brute`,
  "discovery intrusive vuln": `mysql-vuln-cve2012-2122`,
  "discovery safe": `http-sap-netweaver-leak`,
  "dos exploit intrusive vuln": `smb-vuln-conficker smb-vuln-cve2009-3103
    smb-vuln-ms06-025 smb-vuln-ms07-029 smb-vuln-ms08-067
    smb-vuln-regsvc-dos`,
  "dos intrusive vuln": `smb-vuln-ms10-054`,
  "exploit intrusive malware vuln": `ftp-vsftpd-backdoor`,
  "exploit intrusive vuln": `afp-path-vuln distcc-cve2004-2687
    http-shellshock http-vuln-cve2006-3392 http-vuln-cve2009-3960
    http-vuln-cve2012-1823 http-vuln-cve2013-7091 http-vuln-cve2014-3704
    http-vuln-cve2014-8877 http-vuln-wnr1000-creds qconn-exec`,
  "exploit vuln": `clamav-exec http-avaya-ipoffice-users http-dlink-backdoor
    http-huawei-hg5xx-vuln http-phpmyadmin-dir-traversal
    http-tplink-dir-traversal http-vuln-cve2013-0156 http-vuln-cve2013-6786
    supermicro-ipmi-conf`,
  "external safe vuln": `http-cross-domain-policy vulners`,
  "fuzzer intrusive vuln": `http-phpself-xss`,
  "intrusive vuln": `ftp-libopie ftp-vuln-cve2010-4221 http-vuln-cve2010-2861
    http-vuln-cve2011-3368 http-vuln-cve2015-1427 http-vuln-cve2017-8917
    http-vuln-misfortune-cookie rdp-vuln-ms12-020 rmi-vuln-classloader
    samba-vuln-cve-2012-1182 smb-vuln-cve-2017-7494 smb-vuln-ms10-061
    smb-vuln-webexec smtp-vuln-cve2011-1720 smtp-vuln-cve2011-1764
    sslv2-drown`,
  "malware safe vuln": `smb-double-pulsar-backdoor`,
  "safe vuln": `http-frontpage-login http-slowloris-check
    http-vuln-cve2011-3192 http-vuln-cve2014-2126 http-vuln-cve2014-2127
    http-vuln-cve2014-2128 http-vuln-cve2014-2129 http-vuln-cve2015-1635
    http-vuln-cve2017-1001000 ipmi-cipher-zero rsa-vuln-roca
    smb-vuln-ms17-010 smb2-vuln-uptime ssl-ccs-injection ssl-dh-params
    ssl-heartbleed ssl-poodle tls-ticketbleed`,
  vuln: `http-vuln-cve2017-5638`,
};

export const SCRIPT_CATEGORIES = new Map(
  Object.entries(SCRIPTS).flatMap(([categories, scripts]) =>
    scripts.split(/\s+/).map((script) => [script, categories.split(" ")]),
  ),
);
