import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');
/** Public by the registry, but Azure serves each machine's own configuration there. */
const AZURE_PLATFORM = '168.63.129.16';

export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv6) {
    // On an IPv6-only network, every IPv4 site resolves to such an address.
    if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(12).join('.'));
    return address.match(GLOBAL_IPV6) && address.range() === 'unicast';
  }
  return address.range() === 'unicast' && address.toString() !== AZURE_PLATFORM;
}
