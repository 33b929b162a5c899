//go:build generate

// Package input generates the input type's deepcopy methods and its CRD.
package input

//go:generate sh -c "rm -rf ../package/input && \"$(../hack/tool controller-gen)\" paths=./v1beta1 object crd:crdVersions=v1 output:artifacts:config=../package/input"
