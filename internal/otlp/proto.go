package otlp

import (
	"fmt"

	commonpb "go.opentelemetry.io/proto/otlp/common/v1"
	tracepb "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// parseProto reads an ExportTraceServiceRequest. TracesData is the same on the wire, and its
// package does not bring gRPC with it.
func parseProto(data []byte) ([]Span, error) {
	var traces tracepb.TracesData
	if err := countFields(data, traces.ProtoReflect().Descriptor(), new(int), 0); err != nil {
		return nil, err
	}
	if err := (proto.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(data, &traces); err != nil {
		return nil, fmt.Errorf("it is not OTLP in protobuf: %w", err)
	}
	var spans []Span
	for _, batch := range traces.GetResourceSpans() {
		resource := protoAttributes(batch.GetResource().GetAttributes())
		for _, scope := range batch.GetScopeSpans() {
			for _, span := range scope.GetSpans() {
				spans = append(spans, protoSpan(span, resource))
			}
		}
	}
	return spans, nil
}

// countFields applies the limits. What is malformed it leaves to the decoder.
func countFields(data []byte, message protoreflect.MessageDescriptor, count *int, depth int) error {
	if depth > maxDepth {
		return errTooDeep
	}
	for len(data) > 0 {
		number, kind, length := protowire.ConsumeField(data)
		if length < 0 {
			return nil
		}
		if *count++; *count > maxValues {
			return errTooMany
		}
		if field := message.Fields().ByNumber(number); field != nil && field.Message() != nil && kind == protowire.BytesType {
			_, _, tag := protowire.ConsumeTag(data)
			inner, _ := protowire.ConsumeBytes(data[tag:])
			if err := countFields(inner, field.Message(), count, depth+1); err != nil {
				return err
			}
		}
		data = data[length:]
	}
	return nil
}

func protoSpan(from *tracepb.Span, resource attributes) Span {
	span := Span{
		id: spanID(from.GetTraceId(), from.GetSpanId()), parent: spanID(from.GetTraceId(), from.GetParentSpanId()),
		name: from.GetName(), started: from.GetStartTimeUnixNano(), ended: from.GetEndTimeUnixNano(),
		failed:     from.GetStatus().GetCode() == tracepb.Status_STATUS_CODE_ERROR,
		attributes: protoAttributes(from.GetAttributes()), resource: resource,
	}
	for _, link := range from.GetLinks() {
		span.links = append(span.links, spanID(link.GetTraceId(), link.GetSpanId()))
	}
	for _, event := range from.GetEvents() {
		span.addEvent(event.GetName(), protoAttributes(event.GetAttributes()))
	}
	return span
}

func protoAttributes(pairs []*commonpb.KeyValue) map[string]any {
	values := make(map[string]any, len(pairs))
	for _, pair := range pairs {
		values[pair.GetKey()] = protoValue(pair.GetValue())
	}
	return values
}

func protoValue(value *commonpb.AnyValue) any {
	switch v := value.GetValue().(type) {
	case *commonpb.AnyValue_StringValue:
		return v.StringValue
	case *commonpb.AnyValue_BoolValue:
		return v.BoolValue
	case *commonpb.AnyValue_IntValue:
		return v.IntValue
	case *commonpb.AnyValue_DoubleValue:
		return finite(v.DoubleValue)
	case *commonpb.AnyValue_BytesValue:
		return v.BytesValue
	case *commonpb.AnyValue_KvlistValue:
		return protoAttributes(v.KvlistValue.GetValues())
	case *commonpb.AnyValue_ArrayValue:
		list := []any{}
		for _, item := range v.ArrayValue.GetValues() {
			list = append(list, protoValue(item))
		}
		return list
	}
	return nil
}
