package words

import (
	"net/netip"
	"regexp"
	"strings"
)

// MinDistinctive is the length of the shortest distinctive value.
const MinDistinctive = 7

// IsDistinctive says whether a value is too particular to be equal to another
// by chance: a path, an ARN, an address, or something with a generated part.
func IsDistinctive(value string) bool {
	if len(value) < MinDistinctive {
		return false
	}
	var slashes, dots, run, longestRun int
	var letters, runHasDigit bool
	for i := range len(value) {
		c := value[i]
		digit := '0' <= c && c <= '9'
		if digit || ('a' <= c && c <= 'f') {
			run, runHasDigit = run+1, runHasDigit || digit
		} else {
			run, runHasDigit = 0, false
		}
		if runHasDigit {
			longestRun = max(longestRun, run)
		}
		switch {
		case c == '/':
			slashes++
		case c == '.':
			dots++
		case c > '9' && c != ':':
			letters = true
		}
	}
	if !letters {
		address, err := netip.ParseAddr(value)
		return (err == nil && address.IsGlobalUnicast()) || (dots == 0 && longestRun >= 10)
	}
	return slashes >= 2 || dots >= 2 || longestRun >= 8 || strings.HasPrefix(value, "arn:") || strings.Contains(value, "@")
}

// region matches a region or a zone of any cloud: us-gov-west-1, europe-west1-b, eastus2.
var region = regexp.MustCompile(`^([a-z]+(-[a-z]+)+-?|[a-z]*(east|west|north|south|central)[a-z]*)[0-9]{1,2}(-?[a-z])?$`)

// IsPasswordLike says whether a connection detail is more than a common word, a region or a port.
func IsPasswordLike(value string) bool {
	return (len(value) >= 16 || (len(value) >= 8 && strings.ContainsAny(value, "0123456789"))) && !region.MatchString(value)
}

// Identifies says whether a status field holds a value by which others may refer to the resource.
func Identifies(key string) bool {
	return EndsInAny(key, "endpoint", "address", "fqdn", "issuer", "hostname", "dnsname", "domainname", "url", "uri",
		"email", "principalid", "objectid", "clientid", "connectionname", "selflink", "publicip")
}

// IsFreeText says whether the values under a key describe a resource and refer to nothing.
func IsFreeText(key string) bool {
	return ContainsAny(key, "tags", "labels", "description", "displayname", "comment")
}
