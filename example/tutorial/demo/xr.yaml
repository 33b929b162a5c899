apiVersion: tutorial.example.org/v1
kind: Demo
metadata:
  namespace: default
  name: demo
spec: {}
