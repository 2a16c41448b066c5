<abi-corpus version='2.1' architecture='elf-amd-x86_64'>
  <elf-variable-symbols>
    <elf-symbol name='end_of_host_end' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_host_kind' size='29' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_host_start' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_padding' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_path_end' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_path_start' size='20' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_query_end' size='28' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_scheme_end' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_standard' size='30' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_username_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_byte_span' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_check_options' size='56' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_client' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_client_options' size='152' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_component_version' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_error' size='56' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_explanation' size='136' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_fetch_handlers' size='128' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_finding' size='136' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_fix' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_header' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_hop' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_host_pattern' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_hsts_store' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_ip_address' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_ip_network' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_limits' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_lint_options' size='168' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_linter' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_list_info' size='112' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_lists' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_mapped_host' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_odd_character' size='96' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_parse_options' size='96' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_parser' size='328' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_pattern_rule' size='104' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_policy' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_policy_options' size='264' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_query_parameter' size='72' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_request' size='256' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_response' size='128' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_rule_info' size='88' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_text_edit' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_tidy_options' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_tidy_text' size='56' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_url' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_url_view' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_verdict' size='184' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_written_part' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_check' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_client_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_client_new' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_code_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_describe_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_error_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_error_message' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_error_span' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_fetch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_findings_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_findings_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_findings_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_host_findings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_host_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_host_get' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_host_traits' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_lint' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_linter_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_linter_new' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_normalize' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_parse' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_policy_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_policy_new' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_resolve' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_body' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_header_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_header_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_status' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_url' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_url_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_url_get' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_address' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_port' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_reasons' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_url' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_version' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_codes' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_host_form' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_host_trait' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_level' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_part' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_severity' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_standard' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='types.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='832' id='04f99930'>
      <subrange length='104' type-id='f0981eeb' id='419f5098'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='896' id='9c5dd879'>
      <subrange length='112' type-id='f0981eeb' id='17c6c021'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1024' id='e3204322'>
      <subrange length='128' type-id='f0981eeb' id='1eb1687a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='96' id='ac151b64'>
      <subrange length='12' type-id='f0981eeb' id='84827bdc'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1088' id='7178de1f'>
      <subrange length='136' type-id='f0981eeb' id='ee1efa47'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1216' id='8fa8e72d'>
      <subrange length='152' type-id='f0981eeb' id='8b60b735'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1344' id='d693f446'>
      <subrange length='168' type-id='f0981eeb' id='1223869e'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='128' id='ac1fa8c0'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1472' id='de136528'>
      <subrange length='184' type-id='f0981eeb' id='e8864e20'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='160' id='664ac0b7'>
      <subrange length='20' type-id='f0981eeb' id='fdca39cf'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='192' id='6653bb13'>
      <subrange length='24' type-id='f0981eeb' id='fdd3342b'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2048' id='d1617432'>
      <subrange length='256' type-id='f0981eeb' id='36e5b9fa'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2112' id='3effd88d'>
      <subrange length='264' type-id='f0981eeb' id='a39508b5'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='224' id='a65ead2f'>
      <subrange length='28' type-id='f0981eeb' id='3db583d7'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='232' id='aa60f212'>
      <subrange length='29' type-id='f0981eeb' id='01b8f6fa'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='240' id='d2e20a8c'>
      <subrange length='30' type-id='f0981eeb' id='6a6183a4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2624' id='f03be0a4'>
      <subrange length='328' type-id='f0981eeb' id='95e79a9c'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='256' id='16dc656a'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='320' id='36c46961'>
      <subrange length='40' type-id='f0981eeb' id='8f80b239'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='384' id='36d7f119'>
      <subrange length='48' type-id='f0981eeb' id='8f6d2a81'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='32' id='8e0573fd'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='448' id='6093ff7c'>
      <subrange length='56' type-id='f0981eeb' id='f8137894'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='512' id='59daf3ef'>
      <subrange length='64' type-id='f0981eeb' id='b10be967'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='576' id='8a77ef7e'>
      <subrange length='72' type-id='f0981eeb' id='62e54ff6'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='704' id='ea4b3d7d'>
      <subrange length='88' type-id='f0981eeb' id='7425c2b5'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='64' id='8e100159'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='768' id='53f428e8'>
      <subrange length='96' type-id='f0981eeb' id='1df62250'/>
    </array-type-def>
    <enum-decl name='urlward_codes' id='5a7235f2'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='URLWARD_OK' value='0'/>
      <enumerator name='URLWARD_INVALID_UTF8' value='1'/>
      <enumerator name='URLWARD_URL_TOO_LONG' value='2'/>
      <enumerator name='URLWARD_HOST_TOO_LONG' value='3'/>
      <enumerator name='URLWARD_INVALID_BASE' value='4'/>
      <enumerator name='URLWARD_SETTER_REFUSED' value='5'/>
      <enumerator name='URLWARD_EDIT_REFUSED' value='6'/>
      <enumerator name='URLWARD_MISSING_SCHEME' value='7'/>
      <enumerator name='URLWARD_SCP_SYNTAX' value='8'/>
      <enumerator name='URLWARD_INVALID_ADDRESS' value='9'/>
      <enumerator name='URLWARD_INVALID_PATTERN' value='10'/>
      <enumerator name='URLWARD_FILE_FAILED' value='11'/>
      <enumerator name='URLWARD_FILE_DAMAGED' value='12'/>
      <enumerator name='URLWARD_INVALID_ARGUMENT' value='13'/>
      <enumerator name='URLWARD_OUT_OF_MEMORY' value='14'/>
      <enumerator name='URLWARD_INTERNAL_ERROR' value='15'/>
      <enumerator name='URLWARD_DOMAIN_TO_ASCII' value='100'/>
      <enumerator name='URLWARD_DOMAIN_PERCENT_ENCODED' value='101'/>
      <enumerator name='URLWARD_HOST_INVALID_CODE_POINT' value='102'/>
      <enumerator name='URLWARD_IPV4_EMPTY_PART' value='103'/>
      <enumerator name='URLWARD_IPV4_TOO_FEW_PARTS' value='104'/>
      <enumerator name='URLWARD_IPV4_TOO_MANY_PARTS' value='105'/>
      <enumerator name='URLWARD_IPV4_NON_NUMERIC_PART' value='106'/>
      <enumerator name='URLWARD_IPV4_NON_DECIMAL_PART' value='107'/>
      <enumerator name='URLWARD_IPV4_OUT_OF_RANGE_PART' value='108'/>
      <enumerator name='URLWARD_IPV6_UNCLOSED' value='109'/>
      <enumerator name='URLWARD_IPV6_INVALID_COMPRESSION' value='110'/>
      <enumerator name='URLWARD_IPV6_TOO_MANY_PIECES' value='111'/>
      <enumerator name='URLWARD_IPV6_MULTIPLE_COMPRESSION' value='112'/>
      <enumerator name='URLWARD_IPV6_INVALID_CODE_POINT' value='113'/>
      <enumerator name='URLWARD_IPV6_TOO_FEW_PIECES' value='114'/>
      <enumerator name='URLWARD_IPV6_PIECE_LEADING_ZERO' value='115'/>
      <enumerator name='URLWARD_IPV4_IN_IPV6_TOO_MANY_PIECES' value='116'/>
      <enumerator name='URLWARD_IPV4_IN_IPV6_INVALID_CODE_POINT' value='117'/>
      <enumerator name='URLWARD_IPV4_IN_IPV6_OUT_OF_RANGE_PART' value='118'/>
      <enumerator name='URLWARD_IPV4_IN_IPV6_TOO_FEW_PARTS' value='119'/>
      <enumerator name='URLWARD_INVALID_URL_UNIT' value='120'/>
      <enumerator name='URLWARD_SPECIAL_SCHEME_MISSING_FOLLOWING_SOLIDUS' value='121'/>
      <enumerator name='URLWARD_MISSING_SCHEME_NON_RELATIVE_URL' value='122'/>
      <enumerator name='URLWARD_INVALID_REVERSE_SOLIDUS' value='123'/>
      <enumerator name='URLWARD_INVALID_CREDENTIALS' value='124'/>
      <enumerator name='URLWARD_HOST_MISSING' value='125'/>
      <enumerator name='URLWARD_PORT_OUT_OF_RANGE' value='126'/>
      <enumerator name='URLWARD_PORT_INVALID' value='127'/>
      <enumerator name='URLWARD_FILE_INVALID_WINDOWS_DRIVE_LETTER' value='128'/>
      <enumerator name='URLWARD_FILE_INVALID_WINDOWS_DRIVE_LETTER_HOST' value='129'/>
      <enumerator name='URLWARD_RFC3986_MISSING_SCHEME' value='200'/>
      <enumerator name='URLWARD_RFC3986_UNEXPECTED_CHARACTER' value='201'/>
      <enumerator name='URLWARD_RFC3986_INVALID_ESCAPE' value='202'/>
      <enumerator name='URLWARD_RFC3986_INVALID_IP_LITERAL' value='203'/>
      <enumerator name='URLWARD_RFC3986_ZONE_ID' value='204'/>
      <enumerator name='URLWARD_REFUSED' value='300'/>
      <enumerator name='URLWARD_INVALID_REQUEST' value='301'/>
      <enumerator name='URLWARD_LOOKUP_FAILED' value='302'/>
      <enumerator name='URLWARD_CONNECT_FAILED' value='303'/>
      <enumerator name='URLWARD_TLS_FAILED' value='304'/>
      <enumerator name='URLWARD_TIMED_OUT' value='305'/>
      <enumerator name='URLWARD_TOO_LARGE' value='306'/>
      <enumerator name='URLWARD_TOO_MANY_REDIRECTS' value='307'/>
      <enumerator name='URLWARD_HTTP_ERROR' value='308'/>
      <enumerator name='URLWARD_TRANSFER_FAILED' value='309'/>
    </enum-decl>
    <enum-decl name='urlward_host_form' id='f9124afd'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='URLWARD_HOST_ASCII' value='0'/>
      <enumerator name='URLWARD_HOST_UNICODE' value='1'/>
      <enumerator name='URLWARD_HOST_DISPLAY' value='2'/>
      <enumerator name='URLWARD_HOST_SUFFIX' value='3'/>
      <enumerator name='URLWARD_HOST_REGISTRABLE' value='4'/>
    </enum-decl>
    <enum-decl name='urlward_host_trait' id='c136d51d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='URLWARD_HOST_IS_IPV4' value='1'/>
      <enumerator name='URLWARD_HOST_IS_IPV6' value='2'/>
      <enumerator name='URLWARD_HOST_IS_IDNA2008' value='4'/>
      <enumerator name='URLWARD_HOST_HAS_HSTS' value='8'/>
    </enum-decl>
    <enum-decl name='urlward_level' id='cd75dc66'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='URLWARD_LEVEL_STANDARD' value='0'/>
      <enumerator name='URLWARD_LEVEL_SAFE' value='1'/>
      <enumerator name='URLWARD_LEVEL_KEY' value='2'/>
    </enum-decl>
    <enum-decl name='urlward_part' id='2b473875'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='URLWARD_PART_HREF' value='0'/>
      <enumerator name='URLWARD_PART_SCHEME' value='1'/>
      <enumerator name='URLWARD_PART_USERNAME' value='2'/>
      <enumerator name='URLWARD_PART_PASSWORD' value='3'/>
      <enumerator name='URLWARD_PART_HOST' value='4'/>
      <enumerator name='URLWARD_PART_PORT' value='5'/>
      <enumerator name='URLWARD_PART_PATH' value='6'/>
      <enumerator name='URLWARD_PART_QUERY' value='7'/>
      <enumerator name='URLWARD_PART_FRAGMENT' value='8'/>
    </enum-decl>
    <enum-decl name='urlward_severity' id='75edad07'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='URLWARD_SEVERITY_NOTE' value='0'/>
      <enumerator name='URLWARD_SEVERITY_WARNING' value='1'/>
      <enumerator name='URLWARD_SEVERITY_ERROR' value='2'/>
    </enum-decl>
    <enum-decl name='urlward_standard' id='459967a5'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='URLWARD_WHATWG' value='0'/>
      <enumerator name='URLWARD_RFC3986' value='1'/>
    </enum-decl>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <class-decl name='urlward_check_options' size-in-bits='256' is-struct='yes' visibility='default' id='54e094c6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='offline' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='timeout_ms' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='addresses' type-id='6289486e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='redirected_from' type-id='c8d61e65' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_client_options' size-in-bits='448' is-struct='yes' visibility='default' id='ea1e0a57'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='ca_file' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='proxy' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='no_proxy' type-id='b979e1a0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_fetch_options' size-in-bits='704' is-struct='yes' visibility='default' id='3bfb67ba'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='method' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='headers' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='body' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='compressed' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='fail' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='connect_timeout_ms' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='max_time_ms' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='max_redirects' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='retries' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='max_size' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_finding' size-in-bits='512' is-struct='yes' visibility='default' id='19950016'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rule' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='message' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='span' type-id='89307d3c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='severity' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='fix_is_safe' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='fix' type-id='4a3a1b93' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_linter_options' size-in-bits='960' is-struct='yes' visibility='default' id='fdec40ca'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='select' type-id='6289486e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='extend_select' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='ignore' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='protect' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='trust' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='all_rules' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='no_default_protect' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='data_dir' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='hsts_file' type-id='4a3a1b93' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_policy_options' size-in-bits='1472' is-struct='yes' visibility='default' id='56cf268e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allow_nets' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='allow_ports' type-id='1b7d11c6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='allow_port_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='allow_schemes' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='allow_private_hosts' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='allow_lookalike_hosts' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='allow_credentials' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='allow_downgrade' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='only_hosts' type-id='6289486e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='deny_hosts' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='deny_nets' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='deny_regexes' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='data_dir' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='hsts_file' type-id='4a3a1b93' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_span' size-in-bits='64' is-struct='yes' visibility='default' id='01262111'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='start' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='end' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_text' size-in-bits='128' is-struct='yes' visibility='default' id='5155d02e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_texts' size-in-bits='128' is-struct='yes' visibility='default' id='67170267'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='42646c6b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__uint16_t' type-id='f0981eec' id='253c2d2a'/>
    <typedef-decl name='__uint32_t' type-id='f0981eed' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='urlward_check_options' type-id='54e094c6' id='896ab5b1'/>
    <typedef-decl name='urlward_client' type-id='1454d80e' id='e3a7e513'/>
    <typedef-decl name='urlward_client_options' type-id='ea1e0a57' id='ca110bda'/>
    <typedef-decl name='urlward_code' type-id='3ff5601b' id='14889311'/>
    <typedef-decl name='urlward_error' type-id='4ea07ae1' id='6b46a3d2'/>
    <typedef-decl name='urlward_fetch_options' type-id='3bfb67ba' id='c92e8501'/>
    <typedef-decl name='urlward_finding' type-id='19950016' id='86b6ff81'/>
    <typedef-decl name='urlward_findings' type-id='aa8f9eff' id='0414e9f6'/>
    <typedef-decl name='urlward_host' type-id='6f0a557f' id='c9c41356'/>
    <typedef-decl name='urlward_linter' type-id='89a45743' id='100d6db2'/>
    <typedef-decl name='urlward_linter_options' type-id='fdec40ca' id='b6569963'/>
    <typedef-decl name='urlward_policy' type-id='1e6cc44f' id='36de36de'/>
    <typedef-decl name='urlward_policy_options' type-id='56cf268e' id='75e56de7'/>
    <typedef-decl name='urlward_response' type-id='ade5cdae' id='fff86ac3'/>
    <typedef-decl name='urlward_span' type-id='01262111' id='89307d3c'/>
    <typedef-decl name='urlward_text' type-id='5155d02e' id='4a3a1b93'/>
    <typedef-decl name='urlward_texts' type-id='67170267' id='b979e1a0'/>
    <typedef-decl name='urlward_url' type-id='1387384e' id='f574903d'/>
    <typedef-decl name='urlward_verdict' type-id='be428e66' id='166592a5'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eed'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='f0981eec'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <pointer-type-def type-id='403dbc71' size-in-bits='64' id='e5f872ed'/>
    <pointer-type-def type-id='cacf0f16' size-in-bits='64' id='36b5e028'/>
    <qualified-type-def type-id='149c6638' const='yes' id='b01a5ac8'/>
    <pointer-type-def type-id='b01a5ac8' size-in-bits='64' id='1b7d11c6'/>
    <qualified-type-def type-id='896ab5b1' const='yes' id='c4df0dc1'/>
    <pointer-type-def type-id='c4df0dc1' size-in-bits='64' id='d622e8f1'/>
    <qualified-type-def type-id='ca110bda' const='yes' id='f6b7972a'/>
    <pointer-type-def type-id='f6b7972a' size-in-bits='64' id='6302b500'/>
    <qualified-type-def type-id='6b46a3d2' const='yes' id='92808f42'/>
    <pointer-type-def type-id='92808f42' size-in-bits='64' id='0861c0b8'/>
    <qualified-type-def type-id='c92e8501' const='yes' id='7096bf31'/>
    <pointer-type-def type-id='7096bf31' size-in-bits='64' id='584ed781'/>
    <qualified-type-def type-id='86b6ff81' const='yes' id='477bf711'/>
    <pointer-type-def type-id='477bf711' size-in-bits='64' id='c32631e1'/>
    <pointer-type-def type-id='b637eefd' size-in-bits='64' id='0842e0d1'/>
    <qualified-type-def type-id='0414e9f6' const='yes' id='ea266f46'/>
    <pointer-type-def type-id='ea266f46' size-in-bits='64' id='06816704'/>
    <pointer-type-def type-id='403555d6' size-in-bits='64' id='6c1d3478'/>
    <pointer-type-def type-id='c27a5243' size-in-bits='64' id='16435ef7'/>
    <qualified-type-def type-id='c9c41356' const='yes' id='5214fa46'/>
    <pointer-type-def type-id='5214fa46' size-in-bits='64' id='a3063804'/>
    <qualified-type-def type-id='100d6db2' const='yes' id='2075b462'/>
    <pointer-type-def type-id='2075b462' size-in-bits='64' id='614acd58'/>
    <qualified-type-def type-id='b6569963' const='yes' id='77845353'/>
    <pointer-type-def type-id='77845353' size-in-bits='64' id='9e4f677b'/>
    <qualified-type-def type-id='36de36de' const='yes' id='1f3d6d0e'/>
    <pointer-type-def type-id='1f3d6d0e' size-in-bits='64' id='51b2cfac'/>
    <qualified-type-def type-id='75e56de7' const='yes' id='16643f57'/>
    <pointer-type-def type-id='16643f57' size-in-bits='64' id='bccff1c7'/>
    <qualified-type-def type-id='fff86ac3' const='yes' id='c71c1533'/>
    <pointer-type-def type-id='c71c1533' size-in-bits='64' id='8a35365b'/>
    <qualified-type-def type-id='4a3a1b93' const='yes' id='17ce10e3'/>
    <pointer-type-def type-id='17ce10e3' size-in-bits='64' id='42646c6b'/>
    <qualified-type-def type-id='b979e1a0' const='yes' id='096412b0'/>
    <pointer-type-def type-id='096412b0' size-in-bits='64' id='6289486e'/>
    <qualified-type-def type-id='f574903d' const='yes' id='e8433b0d'/>
    <pointer-type-def type-id='e8433b0d' size-in-bits='64' id='c8d61e65'/>
    <pointer-type-def type-id='43a6ff68' size-in-bits='64' id='00c98322'/>
    <qualified-type-def type-id='166592a5' const='yes' id='9113f595'/>
    <pointer-type-def type-id='9113f595' size-in-bits='64' id='216bdbad'/>
    <pointer-type-def type-id='b9cf954d' size-in-bits='64' id='2f9972e1'/>
    <pointer-type-def type-id='f96712d9' size-in-bits='64' id='820752d5'/>
    <pointer-type-def type-id='996635fa' size-in-bits='64' id='9fffb00c'/>
    <pointer-type-def type-id='36fc87a5' size-in-bits='64' id='5fe2b4e1'/>
    <pointer-type-def type-id='e893efa2' size-in-bits='64' id='d7acce14'/>
    <pointer-type-def type-id='72ffab57' size-in-bits='64' id='ce089b1b'/>
    <pointer-type-def type-id='4c3b54f3' size-in-bits='64' id='9a8d421f'/>
    <pointer-type-def type-id='2712cd9d' size-in-bits='64' id='b88e2871'/>
    <pointer-type-def type-id='60a12b38' size-in-bits='64' id='3a5793ca'/>
    <pointer-type-def type-id='517f4bde' size-in-bits='64' id='00828b18'/>
    <pointer-type-def type-id='3d88ce45' size-in-bits='64' id='e148f1d9'/>
    <pointer-type-def type-id='8d17f48b' size-in-bits='64' id='e3561797'/>
    <pointer-type-def type-id='759fe3e5' size-in-bits='64' id='a617aef1'/>
    <pointer-type-def type-id='b6f603ae' size-in-bits='64' id='0b60fc90'/>
    <pointer-type-def type-id='39b7f58b' size-in-bits='64' id='1b55f387'/>
    <pointer-type-def type-id='7f560e96' size-in-bits='64' id='af180d58'/>
    <pointer-type-def type-id='cc84ad29' size-in-bits='64' id='14a14a15'/>
    <pointer-type-def type-id='58c13acd' size-in-bits='64' id='fe7670b1'/>
    <pointer-type-def type-id='71246357' size-in-bits='64' id='b77519cb'/>
    <pointer-type-def type-id='7f108f12' size-in-bits='64' id='41df8aec'/>
    <pointer-type-def type-id='cfc888c1' size-in-bits='64' id='e22ef245'/>
    <pointer-type-def type-id='bec66c03' size-in-bits='64' id='6d08a967'/>
    <pointer-type-def type-id='e3a7e513' size-in-bits='64' id='d04b4814'/>
    <pointer-type-def type-id='d04b4814' size-in-bits='64' id='2482b99a'/>
    <pointer-type-def type-id='6b46a3d2' size-in-bits='64' id='0cd881a9'/>
    <pointer-type-def type-id='0cd881a9' size-in-bits='64' id='bbd3e139'/>
    <pointer-type-def type-id='0414e9f6' size-in-bits='64' id='f12068e7'/>
    <pointer-type-def type-id='f12068e7' size-in-bits='64' id='6304fab7'/>
    <pointer-type-def type-id='c9c41356' size-in-bits='64' id='feedf647'/>
    <pointer-type-def type-id='feedf647' size-in-bits='64' id='bd9aed97'/>
    <pointer-type-def type-id='100d6db2' size-in-bits='64' id='b52530b3'/>
    <pointer-type-def type-id='b52530b3' size-in-bits='64' id='c28b80db'/>
    <pointer-type-def type-id='36de36de' size-in-bits='64' id='9b58def7'/>
    <pointer-type-def type-id='9b58def7' size-in-bits='64' id='69e6d5e7'/>
    <pointer-type-def type-id='fff86ac3' size-in-bits='64' id='370fe644'/>
    <pointer-type-def type-id='370fe644' size-in-bits='64' id='1c07bf2a'/>
    <pointer-type-def type-id='f574903d' size-in-bits='64' id='db8e8ac4'/>
    <pointer-type-def type-id='db8e8ac4' size-in-bits='64' id='8f64b4aa'/>
    <pointer-type-def type-id='166592a5' size-in-bits='64' id='e819aebc'/>
    <pointer-type-def type-id='e819aebc' size-in-bits='64' id='f66dd622'/>
    <pointer-type-def type-id='e52b3ff1' size-in-bits='64' id='fb44e195'/>
    <pointer-type-def type-id='c6d0cb66' size-in-bits='64' id='98eaca80'/>
    <pointer-type-def type-id='62ca0060' size-in-bits='64' id='153c67aa'/>
    <pointer-type-def type-id='ce42547c' size-in-bits='64' id='f3c3ae36'/>
    <pointer-type-def type-id='e446db20' size-in-bits='64' id='06998e42'/>
    <pointer-type-def type-id='f1c65db4' size-in-bits='64' id='43b8ed5e'/>
    <pointer-type-def type-id='51f2f3dd' size-in-bits='64' id='ce1564b9'/>
    <pointer-type-def type-id='e2ed1501' size-in-bits='64' id='2b1eb48d'/>
    <pointer-type-def type-id='08b72391' size-in-bits='64' id='80417c2d'/>
    <class-decl name='urlward_client' is-struct='yes' visibility='default' is-declaration-only='yes' id='1454d80e'/>
    <class-decl name='urlward_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='4ea07ae1'/>
    <class-decl name='urlward_findings' is-struct='yes' visibility='default' is-declaration-only='yes' id='aa8f9eff'/>
    <class-decl name='urlward_host' is-struct='yes' visibility='default' is-declaration-only='yes' id='6f0a557f'/>
    <class-decl name='urlward_linter' is-struct='yes' visibility='default' is-declaration-only='yes' id='89a45743'/>
    <class-decl name='urlward_policy' is-struct='yes' visibility='default' is-declaration-only='yes' id='1e6cc44f'/>
    <class-decl name='urlward_response' is-struct='yes' visibility='default' is-declaration-only='yes' id='ade5cdae'/>
    <class-decl name='urlward_url' is-struct='yes' visibility='default' is-declaration-only='yes' id='1387384e'/>
    <class-decl name='urlward_verdict' is-struct='yes' visibility='default' is-declaration-only='yes' id='be428e66'/>
    <type-decl name='void' id='48b5725f'/>
    <var-decl name='type_of_urlward_client_free' type-id='fb44e195' mangled-name='type_of_urlward_client_free' visibility='default' elf-symbol-id='type_of_urlward_client_free'/>
    <var-decl name='type_of_urlward_client_new' type-id='00828b18' mangled-name='type_of_urlward_client_new' visibility='default' elf-symbol-id='type_of_urlward_client_new'/>
    <var-decl name='type_of_urlward_fetch' type-id='0b60fc90' mangled-name='type_of_urlward_fetch' visibility='default' elf-symbol-id='type_of_urlward_fetch'/>
    <var-decl name='type_of_urlward_response_body' type-id='fe7670b1' mangled-name='type_of_urlward_response_body' visibility='default' elf-symbol-id='type_of_urlward_response_body'/>
    <var-decl name='type_of_urlward_response_free' type-id='ce1564b9' mangled-name='type_of_urlward_response_free' visibility='default' elf-symbol-id='type_of_urlward_response_free'/>
    <var-decl name='type_of_urlward_response_header_name' type-id='b77519cb' mangled-name='type_of_urlward_response_header_name' visibility='default' elf-symbol-id='type_of_urlward_response_header_name'/>
    <var-decl name='type_of_urlward_response_header_value' type-id='b77519cb' mangled-name='type_of_urlward_response_header_value' visibility='default' elf-symbol-id='type_of_urlward_response_header_value'/>
    <var-decl name='type_of_urlward_response_status' type-id='2f9972e1' mangled-name='type_of_urlward_response_status' visibility='default' elf-symbol-id='type_of_urlward_response_status'/>
    <var-decl name='type_of_urlward_response_url' type-id='fe7670b1' mangled-name='type_of_urlward_response_url' visibility='default' elf-symbol-id='type_of_urlward_response_url'/>
    <var-decl name='type_of_urlward_check' type-id='3a5793ca' mangled-name='type_of_urlward_check' visibility='default' elf-symbol-id='type_of_urlward_check'/>
    <var-decl name='type_of_urlward_code_name' type-id='36b5e028' mangled-name='type_of_urlward_code_name' visibility='default' elf-symbol-id='type_of_urlward_code_name'/>
    <var-decl name='type_of_urlward_describe_host' type-id='9a8d421f' mangled-name='type_of_urlward_describe_host' visibility='default' elf-symbol-id='type_of_urlward_describe_host'/>
    <var-decl name='type_of_urlward_error_free' type-id='98eaca80' mangled-name='type_of_urlward_error_free' visibility='default' elf-symbol-id='type_of_urlward_error_free'/>
    <var-decl name='type_of_urlward_error_message' type-id='af180d58' mangled-name='type_of_urlward_error_message' visibility='default' elf-symbol-id='type_of_urlward_error_message'/>
    <var-decl name='type_of_urlward_error_span' type-id='1b55f387' mangled-name='type_of_urlward_error_span' visibility='default' elf-symbol-id='type_of_urlward_error_span'/>
    <var-decl name='type_of_urlward_findings_at' type-id='0842e0d1' mangled-name='type_of_urlward_findings_at' visibility='default' elf-symbol-id='type_of_urlward_findings_at'/>
    <var-decl name='type_of_urlward_findings_count' type-id='820752d5' mangled-name='type_of_urlward_findings_count' visibility='default' elf-symbol-id='type_of_urlward_findings_count'/>
    <var-decl name='type_of_urlward_findings_free' type-id='153c67aa' mangled-name='type_of_urlward_findings_free' visibility='default' elf-symbol-id='type_of_urlward_findings_free'/>
    <var-decl name='type_of_urlward_host_findings' type-id='6c1d3478' mangled-name='type_of_urlward_host_findings' visibility='default' elf-symbol-id='type_of_urlward_host_findings'/>
    <var-decl name='type_of_urlward_host_free' type-id='f3c3ae36' mangled-name='type_of_urlward_host_free' visibility='default' elf-symbol-id='type_of_urlward_host_free'/>
    <var-decl name='type_of_urlward_host_get' type-id='14a14a15' mangled-name='type_of_urlward_host_get' visibility='default' elf-symbol-id='type_of_urlward_host_get'/>
    <var-decl name='type_of_urlward_host_traits' type-id='5fe2b4e1' mangled-name='type_of_urlward_host_traits' visibility='default' elf-symbol-id='type_of_urlward_host_traits'/>
    <var-decl name='type_of_urlward_lint' type-id='ce089b1b' mangled-name='type_of_urlward_lint' visibility='default' elf-symbol-id='type_of_urlward_lint'/>
    <var-decl name='type_of_urlward_linter_free' type-id='06998e42' mangled-name='type_of_urlward_linter_free' visibility='default' elf-symbol-id='type_of_urlward_linter_free'/>
    <var-decl name='type_of_urlward_linter_new' type-id='b88e2871' mangled-name='type_of_urlward_linter_new' visibility='default' elf-symbol-id='type_of_urlward_linter_new'/>
    <var-decl name='type_of_urlward_normalize' type-id='a617aef1' mangled-name='type_of_urlward_normalize' visibility='default' elf-symbol-id='type_of_urlward_normalize'/>
    <var-decl name='type_of_urlward_parse' type-id='d7acce14' mangled-name='type_of_urlward_parse' visibility='default' elf-symbol-id='type_of_urlward_parse'/>
    <var-decl name='type_of_urlward_policy_free' type-id='43b8ed5e' mangled-name='type_of_urlward_policy_free' visibility='default' elf-symbol-id='type_of_urlward_policy_free'/>
    <var-decl name='type_of_urlward_policy_new' type-id='e148f1d9' mangled-name='type_of_urlward_policy_new' visibility='default' elf-symbol-id='type_of_urlward_policy_new'/>
    <var-decl name='type_of_urlward_resolve' type-id='e3561797' mangled-name='type_of_urlward_resolve' visibility='default' elf-symbol-id='type_of_urlward_resolve'/>
    <var-decl name='type_of_urlward_url_free' type-id='2b1eb48d' mangled-name='type_of_urlward_url_free' visibility='default' elf-symbol-id='type_of_urlward_url_free'/>
    <var-decl name='type_of_urlward_url_get' type-id='41df8aec' mangled-name='type_of_urlward_url_get' visibility='default' elf-symbol-id='type_of_urlward_url_get'/>
    <var-decl name='type_of_urlward_verdict_address' type-id='6d08a967' mangled-name='type_of_urlward_verdict_address' visibility='default' elf-symbol-id='type_of_urlward_verdict_address'/>
    <var-decl name='type_of_urlward_verdict_free' type-id='80417c2d' mangled-name='type_of_urlward_verdict_free' visibility='default' elf-symbol-id='type_of_urlward_verdict_free'/>
    <var-decl name='type_of_urlward_verdict_host' type-id='e22ef245' mangled-name='type_of_urlward_verdict_host' visibility='default' elf-symbol-id='type_of_urlward_verdict_host'/>
    <var-decl name='type_of_urlward_verdict_port' type-id='9fffb00c' mangled-name='type_of_urlward_verdict_port' visibility='default' elf-symbol-id='type_of_urlward_verdict_port'/>
    <var-decl name='type_of_urlward_verdict_reasons' type-id='16435ef7' mangled-name='type_of_urlward_verdict_reasons' visibility='default' elf-symbol-id='type_of_urlward_verdict_reasons'/>
    <var-decl name='type_of_urlward_verdict_url' type-id='00c98322' mangled-name='type_of_urlward_verdict_url' visibility='default' elf-symbol-id='type_of_urlward_verdict_url'/>
    <var-decl name='type_of_urlward_version' type-id='e5f872ed' mangled-name='type_of_urlward_version' visibility='default' elf-symbol-id='type_of_urlward_version'/>
    <var-decl name='values_of_urlward_codes' type-id='5a7235f2' mangled-name='values_of_urlward_codes' visibility='default' elf-symbol-id='values_of_urlward_codes'/>
    <var-decl name='values_of_urlward_standard' type-id='459967a5' mangled-name='values_of_urlward_standard' visibility='default' elf-symbol-id='values_of_urlward_standard'/>
    <var-decl name='values_of_urlward_level' type-id='cd75dc66' mangled-name='values_of_urlward_level' visibility='default' elf-symbol-id='values_of_urlward_level'/>
    <var-decl name='values_of_urlward_part' type-id='2b473875' mangled-name='values_of_urlward_part' visibility='default' elf-symbol-id='values_of_urlward_part'/>
    <var-decl name='values_of_urlward_severity' type-id='75edad07' mangled-name='values_of_urlward_severity' visibility='default' elf-symbol-id='values_of_urlward_severity'/>
    <var-decl name='values_of_urlward_host_form' type-id='f9124afd' mangled-name='values_of_urlward_host_form' visibility='default' elf-symbol-id='values_of_urlward_host_form'/>
    <var-decl name='values_of_urlward_host_trait' type-id='c136d51d' mangled-name='values_of_urlward_host_trait' visibility='default' elf-symbol-id='values_of_urlward_host_trait'/>
    <var-decl name='end_of_host_end' type-id='ac1fa8c0' mangled-name='end_of_host_end' visibility='default' elf-symbol-id='end_of_host_end'/>
    <var-decl name='end_of_host_kind' type-id='aa60f212' mangled-name='end_of_host_kind' visibility='default' elf-symbol-id='end_of_host_kind'/>
    <var-decl name='end_of_host_start' type-id='ac151b64' mangled-name='end_of_host_start' visibility='default' elf-symbol-id='end_of_host_start'/>
    <var-decl name='end_of_padding' type-id='16dc656a' mangled-name='end_of_padding' visibility='default' elf-symbol-id='end_of_padding'/>
    <var-decl name='end_of_path_end' type-id='6653bb13' mangled-name='end_of_path_end' visibility='default' elf-symbol-id='end_of_path_end'/>
    <var-decl name='end_of_path_start' type-id='664ac0b7' mangled-name='end_of_path_start' visibility='default' elf-symbol-id='end_of_path_start'/>
    <var-decl name='end_of_query_end' type-id='a65ead2f' mangled-name='end_of_query_end' visibility='default' elf-symbol-id='end_of_query_end'/>
    <var-decl name='end_of_scheme_end' type-id='8e0573fd' mangled-name='end_of_scheme_end' visibility='default' elf-symbol-id='end_of_scheme_end'/>
    <var-decl name='end_of_standard' type-id='d2e20a8c' mangled-name='end_of_standard' visibility='default' elf-symbol-id='end_of_standard'/>
    <var-decl name='end_of_username_end' type-id='8e100159' mangled-name='end_of_username_end' visibility='default' elf-symbol-id='end_of_username_end'/>
    <var-decl name='size_of_byte_span' type-id='8e100159' mangled-name='size_of_byte_span' visibility='default' elf-symbol-id='size_of_byte_span'/>
    <var-decl name='size_of_check_options' type-id='6093ff7c' mangled-name='size_of_check_options' visibility='default' elf-symbol-id='size_of_check_options'/>
    <var-decl name='size_of_client' type-id='8e100159' mangled-name='size_of_client' visibility='default' elf-symbol-id='size_of_client'/>
    <var-decl name='size_of_client_options' type-id='8fa8e72d' mangled-name='size_of_client_options' visibility='default' elf-symbol-id='size_of_client_options'/>
    <var-decl name='size_of_component_version' type-id='36d7f119' mangled-name='size_of_component_version' visibility='default' elf-symbol-id='size_of_component_version'/>
    <var-decl name='size_of_error' type-id='6093ff7c' mangled-name='size_of_error' visibility='default' elf-symbol-id='size_of_error'/>
    <var-decl name='size_of_explanation' type-id='7178de1f' mangled-name='size_of_explanation' visibility='default' elf-symbol-id='size_of_explanation'/>
    <var-decl name='size_of_fetch_handlers' type-id='e3204322' mangled-name='size_of_fetch_handlers' visibility='default' elf-symbol-id='size_of_fetch_handlers'/>
    <var-decl name='size_of_finding' type-id='7178de1f' mangled-name='size_of_finding' visibility='default' elf-symbol-id='size_of_finding'/>
    <var-decl name='size_of_fix' type-id='59daf3ef' mangled-name='size_of_fix' visibility='default' elf-symbol-id='size_of_fix'/>
    <var-decl name='size_of_header' type-id='59daf3ef' mangled-name='size_of_header' visibility='default' elf-symbol-id='size_of_header'/>
    <var-decl name='size_of_hop' type-id='36d7f119' mangled-name='size_of_hop' visibility='default' elf-symbol-id='size_of_hop'/>
    <var-decl name='size_of_host_pattern' type-id='36c46961' mangled-name='size_of_host_pattern' visibility='default' elf-symbol-id='size_of_host_pattern'/>
    <var-decl name='size_of_hsts_store' type-id='8e100159' mangled-name='size_of_hsts_store' visibility='default' elf-symbol-id='size_of_hsts_store'/>
    <var-decl name='size_of_ip_address' type-id='ac1fa8c0' mangled-name='size_of_ip_address' visibility='default' elf-symbol-id='size_of_ip_address'/>
    <var-decl name='size_of_ip_network' type-id='6653bb13' mangled-name='size_of_ip_network' visibility='default' elf-symbol-id='size_of_ip_network'/>
    <var-decl name='size_of_limits' type-id='6653bb13' mangled-name='size_of_limits' visibility='default' elf-symbol-id='size_of_limits'/>
    <var-decl name='size_of_lint_options' type-id='d693f446' mangled-name='size_of_lint_options' visibility='default' elf-symbol-id='size_of_lint_options'/>
    <var-decl name='size_of_linter' type-id='ac1fa8c0' mangled-name='size_of_linter' visibility='default' elf-symbol-id='size_of_linter'/>
    <var-decl name='size_of_list_info' type-id='9c5dd879' mangled-name='size_of_list_info' visibility='default' elf-symbol-id='size_of_list_info'/>
    <var-decl name='size_of_lists' type-id='ac1fa8c0' mangled-name='size_of_lists' visibility='default' elf-symbol-id='size_of_lists'/>
    <var-decl name='size_of_mapped_host' type-id='36c46961' mangled-name='size_of_mapped_host' visibility='default' elf-symbol-id='size_of_mapped_host'/>
    <var-decl name='size_of_odd_character' type-id='53f428e8' mangled-name='size_of_odd_character' visibility='default' elf-symbol-id='size_of_odd_character'/>
    <var-decl name='size_of_parse_options' type-id='53f428e8' mangled-name='size_of_parse_options' visibility='default' elf-symbol-id='size_of_parse_options'/>
    <var-decl name='size_of_parser' type-id='f03be0a4' mangled-name='size_of_parser' visibility='default' elf-symbol-id='size_of_parser'/>
    <var-decl name='size_of_pattern_rule' type-id='04f99930' mangled-name='size_of_pattern_rule' visibility='default' elf-symbol-id='size_of_pattern_rule'/>
    <var-decl name='size_of_policy' type-id='ac1fa8c0' mangled-name='size_of_policy' visibility='default' elf-symbol-id='size_of_policy'/>
    <var-decl name='size_of_policy_options' type-id='3effd88d' mangled-name='size_of_policy_options' visibility='default' elf-symbol-id='size_of_policy_options'/>
    <var-decl name='size_of_query_parameter' type-id='8a77ef7e' mangled-name='size_of_query_parameter' visibility='default' elf-symbol-id='size_of_query_parameter'/>
    <var-decl name='size_of_request' type-id='d1617432' mangled-name='size_of_request' visibility='default' elf-symbol-id='size_of_request'/>
    <var-decl name='size_of_response' type-id='e3204322' mangled-name='size_of_response' visibility='default' elf-symbol-id='size_of_response'/>
    <var-decl name='size_of_rule_info' type-id='ea4b3d7d' mangled-name='size_of_rule_info' visibility='default' elf-symbol-id='size_of_rule_info'/>
    <var-decl name='size_of_text_edit' type-id='36c46961' mangled-name='size_of_text_edit' visibility='default' elf-symbol-id='size_of_text_edit'/>
    <var-decl name='size_of_tidy_options' type-id='6653bb13' mangled-name='size_of_tidy_options' visibility='default' elf-symbol-id='size_of_tidy_options'/>
    <var-decl name='size_of_tidy_text' type-id='6093ff7c' mangled-name='size_of_tidy_text' visibility='default' elf-symbol-id='size_of_tidy_text'/>
    <var-decl name='size_of_url' type-id='59daf3ef' mangled-name='size_of_url' visibility='default' elf-symbol-id='size_of_url'/>
    <var-decl name='size_of_url_view' type-id='36d7f119' mangled-name='size_of_url_view' visibility='default' elf-symbol-id='size_of_url_view'/>
    <var-decl name='size_of_verdict' type-id='de136528' mangled-name='size_of_verdict' visibility='default' elf-symbol-id='size_of_verdict'/>
    <var-decl name='size_of_written_part' type-id='ac151b64' mangled-name='size_of_written_part' visibility='default' elf-symbol-id='size_of_written_part'/>
    <function-type size-in-bits='64' id='39b7f58b'>
      <parameter type-id='0861c0b8'/>
      <return type-id='89307d3c'/>
    </function-type>
    <function-type size-in-bits='64' id='7f560e96'>
      <parameter type-id='0861c0b8'/>
      <return type-id='4a3a1b93'/>
    </function-type>
    <function-type size-in-bits='64' id='cc84ad29'>
      <parameter type-id='a3063804'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='4a3a1b93'/>
    </function-type>
    <function-type size-in-bits='64' id='58c13acd'>
      <parameter type-id='8a35365b'/>
      <return type-id='4a3a1b93'/>
    </function-type>
    <function-type size-in-bits='64' id='71246357'>
      <parameter type-id='8a35365b'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='4a3a1b93'/>
    </function-type>
    <function-type size-in-bits='64' id='7f108f12'>
      <parameter type-id='c8d61e65'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='4a3a1b93'/>
    </function-type>
    <function-type size-in-bits='64' id='cfc888c1'>
      <parameter type-id='216bdbad'/>
      <return type-id='4a3a1b93'/>
    </function-type>
    <function-type size-in-bits='64' id='bec66c03'>
      <parameter type-id='216bdbad'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='4a3a1b93'/>
    </function-type>
    <function-type size-in-bits='64' id='403dbc71'>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='cacf0f16'>
      <parameter type-id='14889311'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='b637eefd'>
      <parameter type-id='06816704'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='c32631e1'/>
    </function-type>
    <function-type size-in-bits='64' id='403555d6'>
      <parameter type-id='a3063804'/>
      <return type-id='06816704'/>
    </function-type>
    <function-type size-in-bits='64' id='c27a5243'>
      <parameter type-id='216bdbad'/>
      <return type-id='06816704'/>
    </function-type>
    <function-type size-in-bits='64' id='43a6ff68'>
      <parameter type-id='216bdbad'/>
      <return type-id='c8d61e65'/>
    </function-type>
    <function-type size-in-bits='64' id='e893efa2'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='8f64b4aa'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='72ffab57'>
      <parameter type-id='614acd58'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='c8d61e65'/>
      <parameter type-id='6304fab7'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='4c3b54f3'>
      <parameter type-id='614acd58'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='bd9aed97'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='2712cd9d'>
      <parameter type-id='9e4f677b'/>
      <parameter type-id='c28b80db'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='60a12b38'>
      <parameter type-id='51b2cfac'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='d622e8f1'/>
      <parameter type-id='f66dd622'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='517f4bde'>
      <parameter type-id='51b2cfac'/>
      <parameter type-id='6302b500'/>
      <parameter type-id='2482b99a'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='3d88ce45'>
      <parameter type-id='bccff1c7'/>
      <parameter type-id='69e6d5e7'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='b9cf954d'>
      <parameter type-id='8a35365b'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='8d17f48b'>
      <parameter type-id='c8d61e65'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='8f64b4aa'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='759fe3e5'>
      <parameter type-id='c8d61e65'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='8f64b4aa'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='b6f603ae'>
      <parameter type-id='d04b4814'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='584ed781'/>
      <parameter type-id='1c07bf2a'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='f96712d9'>
      <parameter type-id='06816704'/>
      <return type-id='b59d7dce'/>
    </function-type>
    <function-type size-in-bits='64' id='36fc87a5'>
      <parameter type-id='a3063804'/>
      <return type-id='8f92235e'/>
    </function-type>
    <function-type size-in-bits='64' id='996635fa'>
      <parameter type-id='216bdbad'/>
      <return type-id='149c6638'/>
    </function-type>
    <function-type size-in-bits='64' id='e52b3ff1'>
      <parameter type-id='d04b4814'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='c6d0cb66'>
      <parameter type-id='0cd881a9'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='62ca0060'>
      <parameter type-id='f12068e7'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='ce42547c'>
      <parameter type-id='feedf647'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='e446db20'>
      <parameter type-id='b52530b3'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='f1c65db4'>
      <parameter type-id='9b58def7'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='51f2f3dd'>
      <parameter type-id='370fe644'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='e2ed1501'>
      <parameter type-id='db8e8ac4'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='08b72391'>
      <parameter type-id='e819aebc'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
</abi-corpus>
