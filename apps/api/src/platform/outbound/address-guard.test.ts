import { mayConnectTo } from "./address-guard";

test.each(["93.184.216.34", "172.32.0.1", "100.128.0.1", "2606:2800:220::1"])(
  "%s is public",
  (address) => expect(mayConnectTo(address, [])).toBe(true),
);

test.each(
  Object.entries({
    private: ["10.0.0.1", "172.31.255.255", "192.168.1.1", "fd00::1"],
    loopback: ["127.0.0.1", "127.255.0.9", "::1"],
    unspecified: ["0.0.0.0", "0.1.2.3", "::"],
    "link-local": ["169.254.10.10", "fe80::1", "fe80::1%eth0", "fec0::1"],
    "carrier-grade": ["100.64.0.1", "100.127.255.255"],
    multicast: ["224.0.0.1", "255.255.255.255", "ff02::1"],
    reserved: ["192.0.0.8", "192.0.2.1", "198.18.0.1", "240.0.0.1"],
    "reserved in IPv6": ["2001:db8::1", "3fff::1", "100::1", "4000::1"],
    mapped: [
      "::ffff:10.0.0.1",
      "::ffff:5db8:d822",
      "::a00:1",
      "::ffff:0:a00:1",
    ],
    NAT64: ["64:ff9b::a00:1", "64:ff9b:1::a00:1"],
    tunnelled: ["2002:a00:1::", "2001:0:4136:e378:8000:63bf:f5ff:fffe"],
    "oddly spelt": ["0x5d.1.1.1", "0135.1.1.1", "93.1", "1572395042", "", "a"],
  }),
)("what is %s is refused", (_, addresses) => {
  expect(addresses.filter((address) => mayConnectTo(address, []))).toEqual([]);
});

test.each([
  ["10.1.255.255", true],
  ["10.2.0.0", false],
  ["127.0.0.1", true],
  ["127.0.0.2", false],
  ["fd00::9", true],
  ["fd00:1::9", false],
  ["::ffff:127.0.0.1", false],
])("the operator's list lets %s through: %s", (address, isAllowed) => {
  const allowed = ["10.1.0.0/16", "127.0.0.1", "fd00::/64"];
  expect(mayConnectTo(address, allowed)).toBe(isAllowed);
});
