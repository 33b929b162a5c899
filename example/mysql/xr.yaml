apiVersion: example.org/v1
kind: MySQLServer
metadata:
  name: catalog
spec:
  region: eu-west-1
  storageGB: 20
