package manual

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
)

// Service is a server, as its OpenAPI document describes it.
type Service struct {
	Name, About string
	Callers     string // of the routes that do not name theirs

	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

type operation struct {
	Summary, Description string
	Callers              string `json:"x-callers"`
	Parameters           []struct {
		Name, In, Description string
		Required              bool
		Schema                *schema
	}
	RequestBody *body
	Responses   map[string]*body
}

type body struct {
	Description string
	Content     map[string]struct{ Schema *schema }
}

type schema struct {
	Ref                  string `json:"$ref"`
	Type                 any    // a name, or several
	Format, Description  string
	Enum                 []any
	Default              any
	Items                *schema
	Properties           map[string]*schema
	Required             []string
	AdditionalProperties json.RawMessage // a schema, or a boolean
}

// API returns the part of the reference that follows from the services' documents. A route or a body
// that several have is described under the first.
func API(services ...*Service) string {
	w := &apiWriter{services: services, bodies: map[string]string{}}
	var page strings.Builder
	for _, s := range services {
		page.WriteString(w.service(s))
	}
	page.WriteString("\n## Bodies\n")
	for _, heading := range slices.Sorted(maps.Keys(w.bodies)) {
		fmt.Fprintf(&page, "\n### %s\n%s", heading, w.bodies[heading])
	}
	return page.String()
}

type apiWriter struct {
	services []*Service
	bodies   map[string]string // by heading, of those that something links to
}

func (w *apiWriter) service(s *Service) string {
	index, routes := Head("Route", "Callers", "Purpose"), ""
	for _, url := range slices.Sorted(maps.Keys(s.Paths)) {
		for _, method := range slices.Sorted(maps.Keys(s.Paths[url])) {
			op, route := s.Paths[url][method], strings.ToUpper(method)+" "+url
			index += Row(link("`"+route+"`", route), cmp.Or(op.Callers, s.Callers), op.Summary)
			if s == w.first(func(other *Service) bool { return reflect.DeepEqual(other.Paths[url][method], op) }) {
				routes += fmt.Sprintf("\n### `%s`\n\n%s\n%s", route, strings.TrimSpace(op.Summary+". "+op.Description), w.operation(s, op))
			}
		}
	}
	return fmt.Sprintf("\n## %s\n\n%s\n%s%s", s.Name, s.About, index, routes)
}

func (w *apiWriter) first(fits func(*Service) bool) *Service {
	return w.services[slices.IndexFunc(w.services, fits)]
}

func (w *apiWriter) operation(s *Service, op operation) string {
	rows := ""
	for _, p := range op.Parameters {
		if p.In != "path" || p.Description != "" {
			rows += Row(fmt.Sprintf("`%s` in the %s", p.Name, p.In), w.field(s, p.Schema, p.Required), p.Description)
		}
	}
	rows += w.body(s, "Request", op.RequestBody)
	for _, status := range slices.Sorted(maps.Keys(op.Responses)) {
		if status != "default" {
			rows += w.body(s, "Status "+status, op.Responses[status])
		}
	}
	return Head("Part", "Type", "Notes") + rows
}

func (w *apiWriter) body(s *Service, part string, b *body) string {
	if b == nil {
		return ""
	}
	kind := strings.Join(slices.Sorted(maps.Keys(b.Content)), " or ")
	if shape := b.Content["application/json"].Schema; shape != nil {
		kind = w.typeOf(s, shape)
	}
	return Row(part, kind, strings.TrimSuffix(b.Description, "OK"))
}

func (w *apiWriter) field(s *Service, shape *schema, required bool) string {
	kind := w.typeOf(s, shape)
	if shape.Default != nil {
		kind += fmt.Sprintf(", by default `%v`", shape.Default)
	}
	if required {
		kind += ", required"
	}
	return kind
}

func (w *apiWriter) typeOf(s *Service, shape *schema) string {
	var choices []string
	for _, choice := range shape.Enum {
		choices = append(choices, fmt.Sprintf("`%v`", choice))
	}
	switch {
	case shape.Ref != "":
		return w.linkToBody(s, path.Base(shape.Ref))
	case choices != nil:
		return "one of " + strings.Join(choices, ", ")
	case shape.Items != nil:
		return "list of " + w.typeOf(s, shape.Items)
	case shape.values() != nil:
		return "map of " + w.typeOf(s, shape.values())
	case shape.Format == "date-time":
		return "time"
	case shape.Type == nil:
		return "any JSON"
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(shape.Type), "[]"), " ", " or ")
}

// values returns the schema of a map's values, or nil.
func (shape *schema) values() (values *schema) {
	if json.Unmarshal(shape.AdditionalProperties, &values) != nil {
		return nil
	}
	return values
}

// linkToBody describes a body if that has not been done. Servers may give one name to different bodies.
func (w *apiWriter) linkToBody(s *Service, name string) string {
	heading := name
	owner := w.first(func(other *Service) bool { return reflect.DeepEqual(other.closure(name), s.closure(name)) })
	if owner != w.first(func(other *Service) bool { return other.Components.Schemas[name] != nil }) {
		heading += " (" + strings.ToLower(owner.Name) + ")"
	}
	if _, begun := w.bodies[heading]; !begun {
		w.bodies[heading] = ""
		shape, rows := s.Components.Schemas[name], ""
		for _, key := range slices.Sorted(maps.Keys(shape.Properties)) {
			property := shape.Properties[key]
			rows += Row("`"+key+"`", w.field(s, property, slices.Contains(shape.Required, key)), property.Description)
		}
		w.bodies[heading] = Head("Key", "Type", "Notes") + rows
	}
	return link(name, heading)
}

// closure returns a body's schema, and those of all the bodies within it.
func (s *Service) closure(name string) map[string]*schema {
	found := map[string]*schema{}
	var visit func(*schema)
	visit = func(shape *schema) {
		if shape == nil {
			return
		}
		if name := path.Base(shape.Ref); shape.Ref != "" && found[name] == nil {
			found[name] = s.Components.Schemas[name]
			visit(found[name])
		}
		visit(shape.Items)
		visit(shape.values())
		for _, property := range shape.Properties {
			visit(property)
		}
	}
	visit(&schema{Ref: name})
	return found
}

func link(text, heading string) string { return fmt.Sprintf("[%s](#%s)", text, Anchor(heading)) }
