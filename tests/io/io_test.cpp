#include <sys/stat.h>

#include "io/atomic_file.hpp"
#include "io/text_stream.hpp"
#include "support/scratch.hpp"

namespace urlward::test {
namespace {

using namespace std::string_view_literals;
using purpose = io::atomic_file::purpose;

constexpr auto encodings = std::to_array({
    "a\xC3\xA9\xF0\x9F\x98\x80"sv,
    "\xEF\xBB\xBF\x61\xC3\xA9\xF0\x9F\x98\x80"sv,
    "\xFF\xFE\x61\0\xE9\0\x3D\xD8\0\xDE"sv,
    "\xFE\xFF\0\x61\0\xE9\xD8\x3D\xDE\0"sv,
    "\xFF\xFE\0\0\x61\0\0\0\xE9\0\0\0\0\xF6\x01\0"sv,
    "\0\0\xFE\xFF\0\0\0\x61\0\0\0\xE9\0\x01\xF6\0"sv,
});

TEST(Decoding, EachEncodingGivesTheSameText) {
  for (const std::string_view bytes : encodings) EXPECT_EQ(io::decode_text(bytes), "aé😀");
}

TEST(Decoding, BytesMayArriveOneByOneAndEncodeBack) {
  for (const std::string_view bytes : encodings) {
    io::decoder decoder{bytes};
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); ++at)
      decoder.append(text, bytes.substr(at, 1), at + 1 == bytes.size());
    EXPECT_TRUE(text.ends_with("aé😀"));
    EXPECT_EQ(decoder.encode(text), bytes);
  }
}

TEST(Decoding, DamageIsNotDropped) {
  EXPECT_EQ(io::decode_text("a\xFF"), "a\xFF");
  EXPECT_EQ(io::decode_text("\xFF\xFE\x3D\xD8\x61\0"sv), "\xFF\xFF\xFF\x61");
  EXPECT_EQ(io::decode_text("\xFF\xFE\x61\0\x62"sv), "a\xFF\xFF\xFF");
}

TEST(Decoding, TheSignatureOfUtf7DisguisesNothing) {
  EXPECT_EQ(io::decode_text("+/v8-+AGE-"), "+/v8-+AGE-");
}

TEST(Decoding, AMarkWinsOverANameAndNothingIsGuessed) {
  EXPECT_EQ(io::decode_text("\xE0", "windows-1251"), "а");
  EXPECT_EQ(io::decode_text("\uFEFFé", "windows-1251"), "é");
  EXPECT_EQ(io::decode_text("a\0b\0"sv), "a\0b\0"sv);
  EXPECT_EQ(io::encoding_named("../icudt/x"), std::nullopt);
}

TEST(Decoding, OnlyADocumentsOwnDeclarationCounts) {
  const auto read = [](std::string_view name, std::string_view start) {
    return io::decode_text("\xE0", io::declared_encoding(name, start).value_or("latin1"));
  };
  EXPECT_EQ(read("a.HTM", "<p><META Charset = 'CP1251'>"), "а");
  EXPECT_EQ(read("-", "<html><meta http-equiv=content-type content='text/html; charset=koi8-r'>"),
            "Ю");
  EXPECT_EQ(read("a.svg", "<?xml version='1.0' encoding='windows-1251'?>"), "а");
  EXPECT_EQ(read("a.css", "@charset \"windows-1251\";"), "а");
  EXPECT_EQ(read("a.py", "#!/bin/python\n# -*- coding: cp1251 -*-"), "а");
  EXPECT_EQ(read("a.py", "#\n#\n# coding: cp1251"), "à");
  EXPECT_EQ(read("a.md", "<meta charset=cp1251>"), "à");
  EXPECT_EQ(read("a.html", "<!-- <meta charset=cp1251> -->"), "à");
  EXPECT_EQ(read("a.html", "<meta charset=unheard-of>"), "à");
  for (const std::string label : {"utf-8", "utf-16", "utf-7", "ibm037", "hz-gb-2312"})
    EXPECT_EQ(read("a.html", "<meta charset=" + label + ">"), "\xE0") << label;
}

class Files : public scratch_test {
 protected:
  [[nodiscard]] std::ptrdiff_t count() const {
    return std::distance(std::filesystem::directory_iterator{folder}, {});
  }
};

TEST_F(Files, ReadingHasALimitAndRefusesWhatIsPacked) {
  EXPECT_EQ(io::read_text(write("a", "x\ry\r"), 4), "x\ny\n");
  EXPECT_THROW(io::read_text(write("a", "12345"), 4), std::invalid_argument);
  EXPECT_THROW(io::read_text(write("a", "\x1F\x8B"), 4), std::invalid_argument);
  EXPECT_THROW(io::read_text(folder, 4), std::invalid_argument);
}

TEST_F(Files, NothingChangesWithoutACommit) {
  const std::string path = write("a", "old");
  for (const purpose what : {purpose::replace, purpose::replace_locked, purpose::edit}) {
    io::atomic_file{path, what}.write("new");
    EXPECT_EQ(read(path), "old");
    EXPECT_EQ(count(), 1);
  }
}

TEST_F(Files, ACommitKeepsTheMode) {
  for (const purpose what : {purpose::replace, purpose::replace_locked, purpose::edit}) {
    const std::string path = write("a", "old");
    ASSERT_EQ(chmod(path.c_str(), 0640), 0);
    io::atomic_file file{path, what};
    file.write("new");
    file.commit(false);
    EXPECT_EQ(read(path), "new");
    EXPECT_EQ(std::filesystem::status(path).permissions(), std::filesystem::perms{0640});
    EXPECT_EQ(count(), 1);
  }
}

}  // namespace
}  // namespace urlward::test
