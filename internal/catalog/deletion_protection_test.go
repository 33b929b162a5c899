package catalog

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestProtectionsOf(t *testing.T) {
	const (
		rds  = "apiVersion: rds.aws.upbound.io/v1beta3, kind: Instance, "
		sql  = "apiVersion: sql.gcp.upbound.io/v1beta1, kind: DatabaseInstance, "
		on   = "{deletionProtection: true}"
		off  = "{deletionProtection: false}"
		lift = `{"spec":{"forProvider":{"deletionProtection":false}}}`
	)
	cases := map[string]struct {
		reason string
		body   string
		want   []Protection
	}{
		"Desired":     {"The provider will set the flag, if it has not yet.", rds + "spec: {forProvider: " + on + "}", []Protection{{"spec.forProvider.deletionProtection", lift}}},
		"Off":         {"A flag that is off stops nothing.", rds + "spec: {forProvider: " + off + "}", nil},
		"NotYetOff":   {"The cloud refuses until the provider has lifted the flag.", rds + "spec: {forProvider: " + off + "}, status: {atProvider: " + on + "}", []Protection{{"status.atProvider.deletionProtection", lift}}},
		"Initial":     {"initProvider sets the flag on creation.", rds + "spec: {forProvider: {}, initProvider: " + on + "}", []Protection{{"spec.initProvider.deletionProtection", lift}}},
		"SinceLifted": {"initProvider says nothing of what exists.", rds + "spec: {forProvider: {}, initProvider: " + on + "}, status: {atProvider: " + off + "}", nil},
		"Orphaned":    {"The provider never asks the cloud to delete it.", rds + "spec: {deletionPolicy: Orphan, forProvider: " + on + "}", nil},
		"Wrapped": {
			"The patch is for the Object, which would undo one to its manifest.", anObject + "spec: {forProvider: {manifest: {" + rds + "spec: {forProvider: " + on + "}}}}",
			[]Protection{{"spec.forProvider.manifest.spec.forProvider.deletionProtection", `{"spec":{"forProvider":{"manifest":` + lift + `}}}`}},
		},
		"WrappedObserved": {
			"The flag may have been set on the target cluster.", anObject + "spec: {forProvider: {manifest: {" + rds + "}}}, status: {atProvider: {manifest: {" + rds + "spec: {forProvider: " + on + "}}}}",
			[]Protection{{"status.atProvider.manifest.spec.forProvider.deletionProtection", `{"spec":{"forProvider":{"manifest":` + lift + `}}}`}},
		},
		"OnByDefault":   {"Google's provider protects an instance unless it is told not to.", sql + "spec: {forProvider: {}}", []Protection{{"spec.forProvider.deletionProtection", lift}}},
		"DefaultLifted": {"What the provider reports overrides the default.", sql + "spec: {forProvider: {}}, status: {atProvider: " + off + "}", nil},
		"InAList": {
			"A merge patch replaces a list, so it must keep the other settings.", sql + "spec: {forProvider: {deletionProtection: false, settings: [{tier: small, deletionProtectionEnabled: true}]}}",
			[]Protection{{"spec.forProvider.settings.deletionProtectionEnabled", `{"spec":{"forProvider":{"settings":[{"deletionProtectionEnabled":false,"tier":"small"}]}}}`}},
		},
		"NotABoolean": {
			"Some flags are words.", "apiVersion: cognitoidp.aws.m.upbound.io/v1beta1, kind: UserPool, spec: {forProvider: {deletionProtection: ACTIVE}}",
			[]Protection{{"spec.forProvider.deletionProtection", `{"spec":{"forProvider":{"deletionProtection":"INACTIVE"}}}`}},
		},
		"ForOthers": {"A template's flag protects the instances that are made from it.", "apiVersion: ec2.aws.upbound.io/v1beta1, kind: LaunchTemplate, spec: {forProvider: {disableApiTermination: true}}", nil},
		"Suspended": {
			"tofu-controller does not even remove its finalizer from what is suspended.", aTerraform + "spec: {suspend: true}",
			[]Protection{{"spec.suspend", `{"spec":{"suspend":false}}`}},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(tc.want, ProtectionsOf(flowObject(t, tc.body))); diff != "" {
				t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}
