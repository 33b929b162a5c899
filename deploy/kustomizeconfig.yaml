# Makes `images` set the Function's package too, here and in overlays.
images:
- kind: Function
  path: spec/package
