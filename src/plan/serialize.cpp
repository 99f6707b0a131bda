#include "plan/serialize.h"

#include <fmt/format.h>

#include <tuple>
#include <unordered_map>

#include "base/limits.h"
#include "functions/cast.h"
#include "plan/byte_archive.h"
#include "plan/operators.h"
#include "plan/plan_exprs.h"

namespace firesteel {
namespace {

constexpr std::string_view kFormat = "Firesteel plan, version 1";

// The members of each struct, in the order that they are stored.
auto members(CalendarInterval& x) { return std::tie(x.months, x.days, x.microseconds); }
auto members(Field& x) { return std::tie(x.name, x.type, x.nullable, x.metadata); }
auto members(Source::Description& x) { return std::tie(x.format, x.paths, x.options); }
auto members(ExprTraits& x) { return std::tie(x.deterministic, x.foldable, x.never_fails); }
auto members(SortOrder& x) { return std::tie(x.expr, x.descending, x.nulls_first); }
auto members(AggregateOptions::Order& x) { return std::tie(x.descending, x.nulls_first); }
auto members(AggregateOptions& x) { return std::tie(x.distinct, x.ignore_nulls, x.within_group); }
auto members(FrameBound& x) { return std::tie(x.kind, x.rows); }
auto members(WindowFrame& x) { return std::tie(x.is_range, x.lower, x.upper); }
auto members(Literal& x) { return std::tie(x.value); }
auto members(Call& x) { return std::tie(x.name, x.settings, x.strict); }
auto members(Cast& x) { return std::tie(x.mode, x.settings); }
auto members(Lambda& x) { return std::tie(x.parameters); }
auto members(AggregateCall& x) { return std::tie(x.name, x.options, x.has_filter, x.settings); }
auto members(WindowCall& x) { return std::tie(x.name, x.options, x.arguments, x.frame, x.settings); }
auto members(Subquery& x) { return std::tie(x.kind, x.plan); }
auto members(Scan& x) { return std::tie(x.source, x.columns, x.filters); }
auto members(LocalData& x) { return std::tie(x.table); }
auto members(Range& x) { return std::tie(x.start, x.end, x.step, x.partitions); }
auto members(Project& x) { return std::tie(x.exprs); }
auto members(Filter& x) { return std::tie(x.condition); }
auto members(Join& x) { return std::tie(x.type, x.condition, x.membership, x.build, x.lateral); }
auto members(Aggregate& x) { return std::tie(x.keys, x.aggregates); }
auto members(Expand& x) { return std::tie(x.projections); }
auto members(Window& x) { return std::tie(x.partition_by, x.order_by, x.functions); }
auto members(Generate& x) { return std::tie(x.generator, x.outer); }
auto members(Sort& x) { return std::tie(x.orders, x.global, x.top); }
auto members(Limit& x) { return std::tie(x.offset, x.count); }
auto members(Tail& x) { return std::tie(x.count); }
auto members(Union& /*unused*/) { return std::tie(); }
auto members(Repartition& x) { return std::tie(x.partitions, x.shuffle, x.keys, x.ranges, x.key_is_partition); }
auto members(Sample& x) { return std::tie(x.lower, x.upper, x.with_replacement, x.seed); }
auto members(Hint& x) { return std::tie(x.name); }

template <typename... Payloads>
struct PayloadList {};
// A payload's position is its tag, so new ones go last.
using ExprPayloads = PayloadList<Literal, ColumnRef, Call, Cast, Lambda, AggregateCall, WindowCall, Subquery>;
using PlanPayloads = PayloadList<Scan, LocalData, Range, Project, Filter, Join, Aggregate, Expand, Window, Generate,
                                 Sort, Limit, Tail, Union, Repartition, Sample, Hint, Reuse, Recursion, PreviousLevel>;

/// Writes a plan or reads one. When writing, `transfer` leaves its argument as it is.
class PlanCodec {
 public:
  explicit PlanCodec(bool keeps_names) : keeps_names_(keeps_names) {}
  PlanCodec(std::string_view bytes, SourceOpener open_source) : archive_(bytes), open_source_(open_source) {}

  std::string write(PlanRef plan) && {
    std::string format(kFormat);
    transfer_all(format, plan);
    return archive_.take_written();
  }

  PlanRef read() && {
    std::string format;
    transfer(format);
    if (format != kFormat) ByteArchive::reject("it is not of this version");
    PlanRef plan;
    transfer(plan);
    if (archive_.has_unread_bytes()) ByteArchive::reject("more bytes follow its end");
    return plan;
  }

 private:
  bool is_reading() const { return archive_.is_reading(); }

  template <typename... Items>
  void transfer_all(Items&... items) {
    (transfer(items), ...);
  }

  template <typename Item>
  void transfer(Item& item) {
    if constexpr (requires { members(item); }) {
      std::apply([&](auto&... parts) { transfer_all(parts...); }, members(item));
    } else {
      static_assert(std::is_trivially_copyable_v<Item> && !std::is_class_v<Item>);
      archive_.transfer_bytes(&item, sizeof(item));
    }
  }

  void transfer(std::string& text) {
    text.resize(archive_.transfer_count(text.size()));
    archive_.transfer_bytes(text.data(), text.size());
  }

  template <typename Item>
  void transfer(std::vector<Item>& items) {
    items.resize(archive_.transfer_count(items.size()));
    for (Item& item : items) transfer(item);
  }

  template <typename Item>
  void transfer(std::optional<Item>& item) {
    Item value = item.value_or(Item{});
    if (!transfer_flag(item.has_value())) return;
    transfer(value);
    item = value;
  }

  template <typename Less>
  void transfer(std::map<std::string, std::string, Less>& entries) {
    std::vector<std::string> flat;
    for (const auto& [key, value] : entries) flat.insert(flat.end(), {key, value});
    transfer(flat);
    for (size_t index = 0; index + 1 < flat.size(); index += 2) entries.emplace(flat[index], flat[index + 1]);
  }

  bool transfer_flag(bool flag) { return transferred(static_cast<uint8_t>(flag)) != 0; }

  /// `item` once written, or what is read in its place.
  template <typename Item>
  Item transferred(Item item) {
    transfer(item);
    return item;
  }

  void transfer_name(std::string& name) {
    if (keeps_names_) transfer(name);
  }

  /// Stores an object in full the first time, through `transfer_new`, and by its number afterwards.
  template <typename Object, typename TransferNew>
  void transfer_shared(std::shared_ptr<const Object>& object, const TransferNew& transfer_new) {
    const auto known = numbers_.find(object.get());
    if (transfer_flag(known != numbers_.end())) {
      const uint32_t number = transferred(is_reading() ? 0U : known->second);
      if (number >= shared_.size() || shared_[number].second != &typeid(Object))
        ByteArchive::reject("a reference is wrong");
      object = std::static_pointer_cast<const Object>(shared_[number].first);
      return;
    }
    transfer_new();
    numbers_.emplace(object.get(), shared_.size());
    shared_.emplace_back(object, &typeid(Object));
  }

  /// Numbers an id by its first appearance, and reads that number back as a new id.
  void transfer_id(uint64_t& id) {
    const uint64_t number = transferred(is_reading() ? 0 : ids_.try_emplace(id, ids_.size()).first->second);
    if (!is_reading()) return;
    if (!ids_.contains(number)) ids_.emplace(number, static_cast<uint64_t>(new_column_id()));
    id = ids_.at(number);
  }

  void transfer(ColumnId& id) {
    auto number = static_cast<uint64_t>(id);
    transfer_id(number);
    id = ColumnId{number};
  }
  void transfer(Recursion& recursion) {
    transfer_id(recursion.id);
    transfer(recursion.max_levels);
  }
  void transfer(PreviousLevel& level) { transfer_id(level.id); }
  void transfer(ColumnRef& column) {
    transfer(column.id);
    transfer_name(column.name);
  }
  void transfer(Column& column) {
    transfer_all(column.id, column.type, column.nullable);
    transfer_name(column.name);
    transfer_name(column.metadata);
  }

  void transfer(DataType& type) {
    const Nesting nesting(depth_);
    const TypeKind kind = transferred(type.kind());
    const int first = transferred(type.precision());
    const int second = transferred(type.scale());
    if (kind > TypeKind::Struct) ByteArchive::reject("a type is unknown");
    const Schema fields = kind >= TypeKind::Array ? transferred(type.fields()) : Schema{};
    if (is_reading()) type = make_type(kind, first, second, fields);
  }

  static DataType make_type(TypeKind kind, int first, int second, const Schema& fields) {
    switch (kind) {
      case TypeKind::Decimal:
        return DataType::decimal(first, second);
      case TypeKind::Time:
        return DataType::time(first);
      case TypeKind::String:
        return DataType::bounded_string(static_cast<StringBound>(second), first);
      case TypeKind::YearMonthInterval:
      case TypeKind::DayTimeInterval:
        return DataType::interval(static_cast<IntervalUnit>(first), static_cast<IntervalUnit>(second));
      case TypeKind::Array:
        return DataType::array({}).with_fields(fields);
      case TypeKind::Map:
        return DataType::map({}, {}).with_fields(fields);
      case TypeKind::Struct:
        return DataType::structure(fields);
      default:
        return kind;
    }
  }

  void transfer(Value& value) {
    using Form = Value::Form;
    const Nesting nesting(depth_);
    const bool is_known = !is_reading();
    switch (transferred(value.form())) {
      case Form::Null:
        return;
      case Form::Integer:
        value = Value::of_integer(transferred(value.unscaled()));
        return;
      case Form::Real:
        value = Value::of_real(transferred(is_known ? value.real() : 0));
        return;
      case Form::Bytes:
        value = Value::of_bytes(transferred(is_known ? value.bytes() : ""));
        return;
      case Form::Interval:
        value = Value::of_interval(transferred(is_known ? value.interval() : CalendarInterval{}));
        return;
      case Form::Items:
        value = Value::of_items(transferred(is_known ? value.items() : std::vector<Value>{}));
        return;
    }
    ByteArchive::reject("a value is of no known form");
  }

  /// By value, so that equal settings give equal bytes.
  void transfer(SettingsRef& settings) {
    if (!is_reading()) {
      const auto same = std::ranges::find_if(settings_, [&](const SettingsRef& known) {
        return known == settings || known->values() == settings->values();
      });
      settings = same != settings_.end() ? *same : settings_.emplace_back(settings);
    }
    transfer_shared(settings, [&] {
      Settings::Values values = transferred(settings ? settings->values() : Settings::Values{});
      if (is_reading()) settings = std::make_shared<const Settings>(std::move(values));
    });
  }

  void transfer(SourceRef& source) {
    const Source::Description description = transferred(source ? source->description() : Source::Description{});
    const Schema schema = transferred(source ? source->schema() : Schema{});
    if (open_source_) source = (*open_source_)(description, schema);
  }

  void transfer(std::shared_ptr<const Table>& table) {
    Schema schema = table ? table->schema : Schema{};
    if (keeps_names_) transfer(schema);
    const auto rows = transferred(table ? table->to_rows() : std::vector<std::vector<Value>>{});
    if (is_reading()) table = std::make_shared<const Table>(Table::from_rows(std::move(schema), rows));
  }

  void transfer(Reuse& reuse) {
    transfer_shared(reuse.plan, [&] { transfer(reuse.plan); });
    transfer(reuse.positions);
  }

  /// Transfers the payload of `node`, which is null when reading, and then hands what was read to `make`.
  template <typename... Payloads, typename Make>
  void transfer_payload(PayloadList<Payloads...> /*list*/, const Node* node, const Make& make) {
    uint8_t tag = 0;
    if (node != nullptr && !((node->is<Payloads>() || ++tag == 0) || ...)) {
      unsupported(fmt::format("serialising a plan that has a {}", node->node_name()));
    }
    transfer(tag);
    const auto transfer_as = [&]<typename Payload>(std::type_identity<Payload> /*type*/) {
      Payload payload = transferred(node != nullptr ? node->as<Payload>() : Payload{});
      if (node == nullptr) make(std::move(payload));
      return true;
    };
    if (!((tag-- == 0 && transfer_as(std::type_identity<Payloads>{})) || ...)) ByteArchive::reject("a node is unknown");
  }

  void transfer(ExprRef& expr) {
    if (!transfer_flag(expr != nullptr)) return;
    const Nesting nesting(depth_);
    const Exprs children = transferred(expr ? expr->children : Exprs{});
    const DataType type = transferred(expr ? expr->type : DataType{});
    const bool nullable = transfer_flag(expr && expr->nullable);
    const ExprTraits traits = transferred(expr ? expr->own_traits : ExprTraits{});
    transfer_payload(ExprPayloads{}, expr.get(),
                     [&](auto payload) { expr = make_expr(std::move(payload), children, type, nullable, traits); });
  }

  void transfer(PlanRef& plan) {
    const Nesting nesting(depth_);
    const Plans inputs = transferred(plan ? plan->inputs : Plans{});
    const Columns output = transferred(plan ? plan->output : Columns{});
    transfer_payload(PlanPayloads{}, plan.get(),
                     [&](auto payload) { plan = make_plan(std::move(payload), inputs, output); });
  }

  /// Keeps damaged bytes from overflowing the stack.
  class Nesting {
   public:
    explicit Nesting(size_t& depth) : depth_(depth) {
      if (++depth_ > 2 * kMaxTreeDepth) ByteArchive::reject("it is nested too deeply");
    }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --depth_; }

   private:
    size_t& depth_;
  };

  ByteArchive archive_;
  std::optional<SourceOpener> open_source_;
  bool keeps_names_ = true;
  size_t depth_ = 0;
  /// From ids to their numbers when writing, and back when reading.
  std::unordered_map<uint64_t, uint64_t> ids_;
  std::unordered_map<const void*, uint32_t> numbers_;
  std::vector<std::pair<std::shared_ptr<const void>, const std::type_info*>> shared_;
  std::vector<SettingsRef> settings_;
};

}  // namespace

std::string serialize_plan(const PlanRef& plan) { return PlanCodec(true).write(plan); }

PlanRef deserialize_plan(std::string_view bytes, SourceOpener open_source) {
  return PlanCodec(bytes, open_source).read();
}

std::string plan_fingerprint(const PlanRef& plan) { return PlanCodec(false).write(plan); }

}  // namespace firesteel
