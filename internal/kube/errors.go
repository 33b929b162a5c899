package kube

import (
	"errors"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
)

// IsGone says whether an error is the API server's word that the named object
// does not exist. An API that is not served answers 404 too, but names no
// object, and its objects may well be back when it is.
func IsGone(err error, name string) bool {
	var status kerrors.APIStatus
	if !kerrors.IsNotFound(err) || kerrors.IsUnexpectedServerError(err) || !errors.As(err, &status) {
		return false
	}
	details := status.Status().Details
	return details != nil && details.Name == name
}
