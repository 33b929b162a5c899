story: A role assignment on the vault does the same for a key.
desired:
  vault:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: Vault
    metadata: {name: vault}
    spec: {forProvider: {}}
  grant:
    apiVersion: authorization.azure.upbound.io/v1beta1
    kind: RoleAssignment
    metadata: {name: grant}
    spec:
      forProvider:
        roleDefinitionName: Key Vault Crypto Officer
        scope: /subscriptions/0/resourceGroups/shop/providers/Microsoft.KeyVault/vaults/vault
  key:
    apiVersion: keyvault.azure.upbound.io/v1beta1
    kind: Key
    metadata: {name: key}
    spec: {forProvider: {keyVaultIdRef: {name: vault}}}
status:
  vault:
    atProvider: {id: /subscriptions/0/resourceGroups/shop/providers/Microsoft.KeyVault/vaults/vault}
order:
- [key, grant]
- [grant, vault]
---
story: A private endpoint is the only way into a storage account.
desired:
  account:
    apiVersion: storage.azure.upbound.io/v1beta1
    kind: Account
    metadata: {name: account}
    spec: {forProvider: {publicNetworkAccessEnabled: false}}
  endpoint:
    apiVersion: network.azure.upbound.io/v1beta1
    kind: PrivateEndpoint
    metadata: {name: endpoint}
    spec:
      forProvider:
        privateServiceConnection:
          privateConnectionResourceId: /subscriptions/0/resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/account
  container:
    apiVersion: storage.azure.upbound.io/v1beta1
    kind: Container
    metadata: {name: container}
    spec: {forProvider: {storageAccountNameRef: {name: account}}}
status:
  account:
    atProvider: {id: /subscriptions/0/resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/account}
order:
- [container, endpoint]
- [endpoint, account]
---
story: Google's database needs the grant on its encryption key.
desired:
  key:
    apiVersion: kms.gcp.upbound.io/v1beta1
    kind: CryptoKey
    metadata: {name: key}
    spec: {forProvider: {}}
  grant:
    apiVersion: kms.gcp.upbound.io/v1beta1
    kind: CryptoKeyIAMMember
    metadata: {name: grant}
    spec: {forProvider: {cryptoKeyIdRef: {name: key}, role: roles/cloudkms.cryptoKeyEncrypterDecrypter}}
  database:
    apiVersion: sql.gcp.upbound.io/v1beta1
    kind: DatabaseInstance
    metadata: {name: database}
    spec: {forProvider: {encryptionKeyName: projects/shop/locations/europe-west1/keyRings/main/cryptoKeys/key}}
status:
  key:
    atProvider: {id: projects/shop/locations/europe-west1/keyRings/main/cryptoKeys/key}
order:
- [database, grant]
- [grant, key]
