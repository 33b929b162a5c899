apiVersion: example.org/v1
kind: AppDatabase
metadata:
  namespace: shop
  name: orders
spec:
  storage: 10Gi
  migrationImage: registry.example.org/orders-migrations:v1
