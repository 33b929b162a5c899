story: Memorystore is on the same kind of connection.
desired:
  network:
    apiVersion: compute.gcp.upbound.io/v1beta1
    kind: Network
    metadata: {name: network}
    spec: {forProvider: {}}
  connection:
    apiVersion: servicenetworking.gcp.upbound.io/v1beta1
    kind: Connection
    metadata: {name: connection}
    spec: {forProvider: {networkRef: {name: network}}}
  cache:
    apiVersion: redis.gcp.upbound.io/v1beta1
    kind: Instance
    metadata: {name: cache}
    spec: {forProvider: {connectMode: PRIVATE_SERVICE_ACCESS, authorizedNetwork: projects/shop/global/networks/network}}
status:
  network:
    atProvider: {id: projects/shop/global/networks/network}
order:
- [cache, connection]
- [connection, network]
---
story: The network is not composed here, and both only spell its id.
desired:
  connection:
    apiVersion: servicenetworking.gcp.upbound.io/v1beta1
    kind: Connection
    metadata: {name: connection}
    spec: {forProvider: {network: projects/shop/global/networks/shared}}
  database:
    apiVersion: alloydb.gcp.upbound.io/v1beta1
    kind: Cluster
    metadata: {name: database}
    spec: {forProvider: {networkConfig: {network: projects/shop/global/networks/shared}}}
order:
- [database, connection]
---
story: An Azure server needs the link between its private zone and its network.
desired:
  network:
    apiVersion: network.azure.upbound.io/v1beta1
    kind: VirtualNetwork
    metadata: {name: network}
    spec: {forProvider: {}}
  subnet:
    apiVersion: network.azure.upbound.io/v1beta1
    kind: Subnet
    metadata: {name: subnet}
    spec: {forProvider: {virtualNetworkNameRef: {name: network}}}
  zone:
    apiVersion: network.azure.upbound.io/v1beta1
    kind: PrivateDNSZone
    metadata: {name: zone}
    spec: {forProvider: {}}
  link:
    apiVersion: network.azure.upbound.io/v1beta1
    kind: PrivateDNSZoneVirtualNetworkLink
    metadata: {name: link}
    spec: {forProvider: {privateDnsZoneNameRef: {name: zone}, virtualNetworkIdRef: {name: network}}}
  server:
    apiVersion: dbforpostgresql.azure.upbound.io/v1beta1
    kind: FlexibleServer
    metadata: {name: server}
    spec: {forProvider: {delegatedSubnetIdRef: {name: subnet}, privateDnsZoneIdRef: {name: zone}}}
order:
- [server, link]
- [link, zone]
- [link, network]
