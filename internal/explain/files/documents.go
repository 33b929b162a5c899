package files

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A document is the text between two separators: one YAML value, or any number of JSON values.
type document struct {
	file string
	// number and line, where it starts, count from 1.
	number, line int
	text         []byte
}

func (d document) String() string {
	return fmt.Sprintf("%s, document %d (from line %d)", d.file, d.number, d.line)
}

func split(file string, r io.Reader) ([]document, error) {
	text, err := io.ReadAll(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, errors.Wrapf(err, "cannot read %s", file)
	}
	// YAML ends a line at a lone CR too. The reader does not, so all documents but the first would vanish.
	reader := yaml.NewYAMLReader(bufio.NewReader(strings.NewReader(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))))
	var docs []document
	for d := (document{file: file, number: 1, line: 1}); ; d.number++ {
		switch d.text, err = reader.Read(); {
		case errors.Is(err, io.EOF):
			return docs, nil
		case errors.As(err, &yaml.YAMLSyntaxError{}):
			return nil, errors.Errorf("%s: a line that starts with --- has more after it; put that on a line of its own", d)
		case err != nil:
			return nil, errors.Wrapf(err, "cannot read %s", file)
		}
		docs = append(docs, d)
		d.line += bytes.Count(d.text, []byte("\n")) + 1
	}
}

// decodeAll uses every core, since decoding YAML is most of what explain does.
func decodeAll(docs []document) ([]object.Object, error) {
	objects, errs := make([][]object.Object, len(docs)), make([]error, len(docs))
	var (
		taken   atomic.Int64
		workers sync.WaitGroup
	)
	for range min(runtime.GOMAXPROCS(0), len(docs)) {
		workers.Go(func() {
			for i := taken.Add(1) - 1; i < int64(len(docs)); i = taken.Add(1) - 1 {
				objects[i], errs[i] = docs[i].decode()
				errs[i] = errors.Wrapf(errs[i], "%s", docs[i])
			}
		})
	}
	workers.Wait()
	return slices.Concat(objects...), cmp.Or(errs...)
}

func (d document) decode() ([]object.Object, error) {
	// YAML's last key wins, so all objects but the last would vanish without a word.
	if kinds := bytes.Count(d.text, []byte("\nkind:")); kinds > 1 || (kinds == 1 && bytes.HasPrefix(d.text, []byte("kind:"))) {
		return nil, errors.New("it holds several objects; put a line of --- between them")
	}
	var objects []object.Object
	for decoder := yaml.NewYAMLOrJSONDecoder(bytes.NewReader(d.text), len(d.text)); ; {
		var value any
		err := decoder.Decode(&value)
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		if err != nil {
			return nil, d.syntaxError(err)
		}
		if objects, err = appendObjects(objects, value); err != nil {
			return nil, err
		}
	}
}

// The YAML scanner's errors have fixed words and, past the first, a line. Any other may quote the input.
var scannerError = regexp.MustCompile(`^error converting YAML to JSON: yaml: (?:line (\d+): (.*)|(found character that cannot start any token))$`)

func (d document) syntaxError(err error) error {
	if match := scannerError.FindStringSubmatch(err.Error()); match != nil {
		line, _ := strconv.Atoi(match[1])
		return errors.Errorf("invalid YAML near line %d: %s", d.line+max(line-1, 0), match[2]+match[3])
	}
	var syntax yaml.JSONSyntaxError
	if errors.As(err, &syntax) {
		return errors.Errorf("invalid JSON near line %d", d.line+bytes.Count(d.text[:min(syntax.Offset, int64(len(d.text)))], []byte("\n")))
	}
	return errors.New("it is not valid YAML or JSON, or is cut short")
}
