package words

import "testing"

func TestLastPart(t *testing.T) {
	cases := map[string]struct{ reason, args, want string }{
		"Name":    {"A bare name stays.", "cert-manager", "cert-manager"},
		"Package": {"A tag is no part of the name.", "xpkg.example.org:443/contrib/provider-aws-s3:v1.2.3", "provider-aws-s3"},
		"Digest":  {"Nor is a digest.", "oci://example.org/charts/keda@sha256:0a1b", "keda"},
		"Archive": {"Helm puts the version in an archive's name.", "https://example.org/ingress-nginx-4.11.0-beta.1.tgz", "ingress-nginx"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if got := LastPart(tc.args); got != tc.want {
				t.Errorf("%s\nLastPart(%q): want %q, got %q", tc.reason, tc.args, tc.want, got)
			}
		})
	}
}

func TestIsPasswordLike(t *testing.T) {
	cases := map[string]struct {
		reason, args string
		want         bool
	}{
		"Password":     {"It is unlikely to be equal to another by chance.", "x7Kq92mfTz", true},
		"Word":         {"Many databases have this user.", "postgres", false},
		"GoogleRegion": {"Many resources are in it.", "europe-west1", false},
		"LongRegion":   {"Length does not make a region secret.", "northamerica-northeast1", false},
		"GovRegion":    {"It has more dashes than most.", "us-gov-west-1", false},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if got := IsPasswordLike(tc.args); got != tc.want {
				t.Errorf("%s\nIsPasswordLike(%q): want %t, got %t", tc.reason, tc.args, tc.want, got)
			}
		})
	}
}
