package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
)

// onlyUsages keeps, byte for byte, the documents that this function composed.
func onlyUsages(rendered []byte) ([]byte, error) {
	var out bytes.Buffer
	documents := yaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(rendered)))
	for {
		doc, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return out.Bytes(), nil
		}
		if err != nil {
			return nil, err
		}
		var o metav1.PartialObjectMetadata
		if err := yaml.Unmarshal(doc, &o); err != nil {
			return nil, err
		}
		if metav1.HasLabel(o.ObjectMeta, v1beta1.Group+"/format") {
			out.WriteString("---\n")
			out.Write(doc)
		}
	}
}
