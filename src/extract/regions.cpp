#include "extract/regions.hpp"

#include "text/swar.hpp"

namespace urlward::extraction {

void passage::put(std::string_view meant, std::size_t start, std::size_t end) {
  if (meant.empty()) return;
  piece* const last = pieces_.empty() ? nullptr : &pieces_.back();
  if (last != nullptr && last->end == start && meant.size() == end - start &&
      decoded_.size() - last->at == last->end - last->start) {
    last->end = end;
  } else {
    pieces_.push_back({decoded_.size(), start, end});
  }
  text_ = decoded_ += meant;
}

void passage::copy(std::size_t start, std::size_t end, const escapes& known) {
  constexpr static byte_set marks{"&\\\"'"};
  const std::string_view source = source_->text().substr(0, end);
  while (start < end) {
    const std::size_t mark = known == escapes{} ? end : marks.find(source, start);
    put(source.substr(start, mark - start), start, mark);
    if (mark == end) return;
    const unit c = read_unit(source.substr(mark), known);
    const std::string meant =
        c.second == 0 ? to_utf8(c.value) : to_utf8(c.value) + to_utf8(c.second);
    if (c.value != 0 || c.escaped) put(meant, mark, mark + c.size);
    start = mark + c.size;
  }
}

std::size_t passage::locate(std::size_t offset, bool is_end, const passage* outer) const {
  for (const passage* in = this; in != outer && in->source_; in = in->source_.get()) {
    const auto next = std::ranges::upper_bound(
        in->pieces_, is_end && offset != 0 ? offset - 1 : offset, {}, &piece::at);
    if (next == in->pieces_.begin()) continue;
    const piece& found = *(next - 1);
    const std::size_t size = (next == in->pieces_.end() ? in->text_.size() : next->at) - found.at;
    if (size == found.end - found.start) {
      offset = found.start + (offset - found.at);
    } else {
      offset = offset > found.at && is_end ? found.end : found.start;
    }
  }
  return offset;
}

region region::part(std::size_t first, std::size_t last) const {
  region made = *this;
  made.start = first;
  made.end = last;
  return made;
}

region region::part(std::size_t first, std::size_t last, region_kind other, fix_scope scope) const {
  region made = part(first, last);
  made.kind = other;
  made.fixes = fixes == fix_scope::none ? fixes : scope;
  made.names = bare_names::none;
  return made;
}

region region::over(std::shared_ptr<const passage> other) const {
  region made = part(0, other->text().size());
  made.from = std::move(other);
  made.known = {};
  return made;
}

region region::decoded(const escapes& with) const {
  if (with == escapes{} ||
      (!with.joins && with.doubled_quote == '\0' && !has_any<'&', '\\'>(text()))) {
    region same = *this;
    same.known = {};
    return same;
  }
  auto made = std::make_shared<passage>(from);
  made->copy(start, end, with);
  return over(std::move(made));
}

void region_writer::add(const region& marked, reader read) {
  const passage* const outer = rest_.from.get();
  if (marked.from.get() != outer && marked.start == marked.end) return;
  write_rest(marked.from->locate(marked.start, false, outer));
  if (read != nullptr) {
    read(marked, take_);
  } else {
    take_(marked);
  }
  done_ = std::max(done_, marked.from->locate(marked.end, true, outer));
}

void region_writer::write_rest(std::size_t end) {
  if (end <= done_) return;
  const std::size_t start = std::exchange(done_, end);
  if (!may_hold_url(rest_.from->text().substr(start, end - start))) return;
  if (read_rest_ != nullptr) {
    read_rest_(rest_.part(start, end), take_);
  } else {
    take_(rest_.part(start, end));
  }
}

std::string decode(std::string_view text, const escapes& known) {
  if (!known.joins && !has_any<'&', '\\'>(text)) return std::string{text};
  return std::string{region{std::make_shared<passage>(text), 0, text.size()}.decoded(known).text()};
}

bool may_hold_url(std::string_view text) {
  constexpr static byte_set signs = non_ascii.with(".:\\&/");
  return text.size() > 3 && signs.any_in(text);
}

}  // namespace urlward::extraction
