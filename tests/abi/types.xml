<abi-corpus version='2.1' architecture='elf-amd-x86_64'>
  <elf-variable-symbols>
    <elf-symbol name='end_of_byte_span_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_byte_span_start' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_ca_locations_file' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_ca_locations_folder' size='80' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_ca_locations_variables' size='112' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_check_options_hsts' size='56' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_check_options_offline' size='41' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_check_options_resolver' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_check_options_timeout' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_client_options_ca_file' size='88' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_client_options_hsts' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_client_options_no_proxy' size='152' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_client_options_proxy' size='128' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_client_options_resolver' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_component_version_name' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_component_version_version' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_endpoint_host' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_endpoint_port' size='42' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_error_code' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_error_fatal' size='49' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_error_message' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_error_span' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_explanation_characters' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_explanation_host' size='88' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_explanation_parts' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_explanation_port' size='92' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_explanation_portable' size='136' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_fetch_handlers_on_body' size='96' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_fetch_handlers_on_head' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_fetch_handlers_on_hop' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_fetch_handlers_on_progress' size='128' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_finding_fix' size='152' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_finding_message' size='80' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_finding_rule' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_finding_severity' size='33' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_finding_span' size='44' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_fix_edits' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_fix_safe' size='33' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_fix_url' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_form_part_content_type' size='184' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_form_part_file' size='104' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_form_part_filename' size='144' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_form_part_name' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_form_part_text' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_header_name' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_header_value' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_hop_method' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_hop_number' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_hop_written' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_layout_host_end' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_layout_host_kind' size='29' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_layout_host_start' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_layout_padding' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_layout_path_end' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_layout_path_start' size='20' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_layout_query_end' size='28' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_layout_scheme_end' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_layout_standard' size='30' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_layout_username_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_limits_errors_per_code' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_limits_idna_host' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_limits_url' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_lint_options_default_protect' size='57' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_lint_options_hsts' size='168' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_lint_options_ignore_urls' size='240' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_lint_options_limits' size='136' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_lint_options_lists' size='152' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_lint_options_pattern_rules' size='112' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_lint_options_protect' size='56' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_lint_options_rules' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_lint_options_severities' size='216' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_lint_options_shown_notes' size='296' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_lint_options_trust' size='88' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_list_info_date' size='96' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_list_info_entries' size='104' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_list_info_installed' size='105' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_list_info_name' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_list_info_source' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_odd_character_becomes' size='96' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_odd_character_code_point' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_odd_character_name' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_odd_character_part' size='50' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_odd_character_span' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_parse_options_base' size='56' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_parse_options_idna' size='89' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_parse_options_limits' size='80' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_parse_options_reference' size='90' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_parse_options_validation_errors' size='88' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_parse_options_zone_id' size='91' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_pattern_rule_message' size='96' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_pattern_rule_name' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_pattern_rule_pattern' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_pattern_rule_severity' size='97' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_allow_credentials' size='121' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_allow_downgrade' size='122' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_allow_endpoints' size='336' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_allow_lookalike_hosts' size='120' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_allow_nets' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_allow_port_ranges' size='312' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_allow_ports' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_allow_private_hosts' size='96' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_allow_schemes' size='72' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_deny_findings_of' size='464' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_deny_hosts' size='184' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_deny_lists' size='408' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_deny_nets' size='208' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_deny_own_addresses' size='434' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_deny_regexes' size='232' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_deny_urls' size='432' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_hsts' size='288' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_https_only' size='433' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_limits' size='256' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_lists' size='272' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_only_hosts' size='160' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_only_lists' size='360' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_only_urls' size='384' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_policy_options_report_only' size='435' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_port_range_first' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_port_range_last' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_query_parameter_name' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_query_parameter_value' size='72' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_body' size='136' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_body_file' size='384' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_ca' size='600' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_cert' size='448' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_compressed' size='209' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_connect_timeout' size='224' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_fail' size='210' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_follow_as_get' size='274' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_form' size='408' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_headers' size='96' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_kept_headers' size='344' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_key' size='488' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_max_redirects' size='248' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_max_size' size='240' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_max_time' size='232' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_method' size='72' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_no_follow' size='273' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_query' size='168' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_retries' size='256' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_speed_limit' size='264' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_speed_time' size='272' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_ssl_reqd' size='601' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_stream' size='640' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_target' size='208' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_url' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_request_user_agent' size='320' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_response_body' size='128' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_response_headers' size='96' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_response_status' size='36' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_response_status_line' size='72' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_response_url' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_rule_info_bad_example' size='72' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_rule_info_explanation' size='56' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_rule_info_good_example' size='88' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_rule_info_name' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_rule_info_severity' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_rule_info_summary' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_text_edit_replacement' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_text_edit_span' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_tidy_options_default_scheme' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_tidy_options_refang' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_verdict_addresses' size='160' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_verdict_allowed' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_verdict_host' size='128' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_verdict_port' size='132' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_verdict_reasons' size='184' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_verdict_refused_address' size='225' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_verdict_resolved' size='133' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_verdict_url' size='80' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_verdict_waived' size='208' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_written_part_part' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='end_of_written_part_span' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_connect_failed' size='304' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_domain_percent_encoded' size='102' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_domain_to_ascii' size='101' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_edit_refused' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_file_damaged' size='13' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_file_failed' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_file_invalid_windows_drive_letter' size='129' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_file_invalid_windows_drive_letter_host' size='130' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_host_invalid_code_point' size='103' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_host_missing' size='126' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_host_too_long' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_http_error' size='309' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_internal_error' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_invalid_address' size='10' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_invalid_argument' size='14' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_invalid_base' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_invalid_credentials' size='125' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_invalid_pattern' size='11' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_invalid_request' size='302' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_invalid_reverse_solidus' size='124' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_invalid_url_unit' size='121' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_invalid_utf8' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_invalid_wrapper' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv4_empty_part' size='104' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv4_in_ipv6_invalid_code_point' size='118' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv4_in_ipv6_out_of_range_part' size='119' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv4_in_ipv6_too_few_parts' size='120' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv4_in_ipv6_too_many_pieces' size='117' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv4_non_decimal_part' size='108' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv4_non_numeric_part' size='107' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv4_out_of_range_part' size='109' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv4_too_few_parts' size='105' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv4_too_many_parts' size='106' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv6_invalid_code_point' size='114' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv6_invalid_compression' size='111' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv6_multiple_compression' size='113' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv6_piece_leading_zero' size='116' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv6_too_few_pieces' size='115' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv6_too_many_pieces' size='112' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_ipv6_unclosed' size='110' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_lookup_failed' size='303' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_method_changed' size='311' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_missing_scheme' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_missing_scheme_non_relative_url' size='123' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_out_of_memory' size='15' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_port_invalid' size='128' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_port_out_of_range' size='127' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_refused' size='301' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_rfc3986_invalid_escape' size='203' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_rfc3986_invalid_ip_literal' size='204' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_rfc3986_missing_scheme' size='201' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_rfc3986_unexpected_character' size='202' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_rfc3986_zone_id' size='205' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_scp_syntax' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_setter_refused' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_special_scheme_missing_following_solidus' size='122' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_timed_out' size='306' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_tls_failed' size='305' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_too_large' size='307' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_too_many_redirects' size='308' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_transfer_failed' size='310' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_errc_url_too_long' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_host_kind_domain' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_host_kind_empty' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_host_kind_ipv4' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_host_kind_ipv6' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_host_kind_ipvfuture' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_host_kind_opaque' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_host_kind_reg_name' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_idna_profile_idna2003' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_idna_profile_idna2008' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_idna_profile_uts46' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_idna_profile_uts46_strict' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_normal_level_key' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_normal_level_safe' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_normal_level_standard' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_severity_error' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_severity_note' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_severity_warning' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_standard_rfc3986' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_standard_whatwg' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_suffix_list_all' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_suffix_list_icann' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_url_part_fragment' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_url_part_host' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_url_part_password' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_url_part_path' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_url_part_port' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_url_part_query' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_url_part_scheme' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='one_past_url_part_username' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_byte_span' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_ca_locations' size='112' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_check_options' size='56' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_client' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_client_options' size='152' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_component_version' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_config' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_curl_guard' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_decision' size='232' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_endpoint' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_error' size='56' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_explanation' size='136' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_fetch_handlers' size='128' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_finding' size='152' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_fix' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_form_part' size='184' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_found_url' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_header' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_hop' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_host_pattern' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_hsts_store' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_ip_address' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_ip_network' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_layout' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_limits' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_lint_options' size='296' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_linter' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_list_info' size='112' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_lists' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_mapped_host' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_match_list' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_normalizer' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_odd_character' size='96' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_parse_options' size='96' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_parser' size='328' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_pattern_rule' size='104' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_policy' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_policy_options' size='464' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_port_range' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_query_parameter' size='72' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_request' size='640' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_response' size='128' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_rule_info' size='88' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_text_edit' size='40' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_tidy_options' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_tidy_text' size='56' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_transfer_options' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_url' size='64' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_url_view' size='48' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_verdict' size='232' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='size_of_written_part' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_arm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_check' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_check_kept_header' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_check_outgoing' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_check_server' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_client_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_client_hop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_client_new' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_code_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_describe_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_error_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_error_message' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_error_reasons' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_error_span' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_error_status' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_explain' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_explanation_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_extract' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_fetch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_findings_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_findings_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_findings_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_found_urls_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_found_urls_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_found_urls_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_guard_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_header_may_leave_origin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_host_findings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_host_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_host_get' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_host_traits' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_is_portable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_is_sent_as_given' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_lint' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_lint_link' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_linter_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_linter_new' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_match' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_match_list_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_match_list_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_match_list_warnings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_normalize' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_normalize_many' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_normalize_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_normalizer_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_normalizer_new' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_parse' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_policy_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_policy_new' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_policy_warnings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_resolve' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_body' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_header' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_header_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_header_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_status' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_url' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_response_waived' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_rule_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_safe_browsing_expressions' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_safe_redirect' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_scan' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_texts_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_unwrap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_url_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_url_get' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_url_params' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_validate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_address' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_has_left_origin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_port' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_reasons' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_refused_address' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_url' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_verdict_waived' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_of_urlward_version' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_codes' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_host_form' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_host_trait' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_level' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_part' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_redirects' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_severity' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='values_of_urlward_standard' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='types.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='808' id='48ed3849'>
      <subrange length='101' type-id='f0981eeb' id='8592efb1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='816' id='08ea94f2'>
      <subrange length='102' type-id='f0981eeb' id='8590b11a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='824' id='04e8500f'>
      <subrange length='103' type-id='f0981eeb' id='418e0777'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='832' id='04f99930'>
      <subrange length='104' type-id='f0981eeb' id='419f5098'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='840' id='48f7c5a5'>
      <subrange length='105' type-id='f0981eeb' id='459d184d'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='848' id='48f5870e'>
      <subrange length='106' type-id='f0981eeb' id='859b3e76'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='856' id='04f2dd6b'>
      <subrange length='107' type-id='f0981eeb' id='419894d3'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='864' id='44dbe8dc'>
      <subrange length='108' type-id='f0981eeb' id='81aa42b4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='872' id='08d94bd1'>
      <subrange length='109' type-id='f0981eeb' id='45a7a5a9'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='80' id='f0110942'>
      <subrange length='10' type-id='f0981eeb' id='487da03a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='880' id='d85826bf'>
      <subrange length='110' type-id='f0981eeb' id='d3c1d7e7'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='888' id='9c5b99e2'>
      <subrange length='111' type-id='f0981eeb' id='d7c41cca'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='896' id='9c5dd879'>
      <subrange length='112' type-id='f0981eeb' id='17c6c021'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='904' id='d8607584'>
      <subrange length='113' type-id='f0981eeb' id='13c8f86c'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='912' id='98624f5b'>
      <subrange length='114' type-id='f0981eeb' id='d3cad243'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='920' id='9c64943e'>
      <subrange length='115' type-id='f0981eeb' id='d7cd1726'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='928' id='dc673795'>
      <subrange length='116' type-id='f0981eeb' id='17cfba7d'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='936' id='d8696fe0'>
      <subrange length='117' type-id='f0981eeb' id='d3d32108'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='944' id='d8449f07'>
      <subrange length='118' type-id='f0981eeb' id='d3d55f9f'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='952' id='dc46e3ea'>
      <subrange length='119' type-id='f0981eeb' id='17d80942'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='88' id='ac0e5f9f'>
      <subrange length='11' type-id='f0981eeb' id='847bc017'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='960' id='230d202a'>
      <subrange length='120' type-id='f0981eeb' id='1ec4f032'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='968' id='1f0adb47'>
      <subrange length='121' type-id='f0981eeb' id='1ac2ab4f'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='976' id='df11324c'>
      <subrange length='122' type-id='f0981eeb' id='1ac96714'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='984' id='e30efa01'>
      <subrange length='123' type-id='f0981eeb' id='5ec79389'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='992' id='23161a86'>
      <subrange length='124' type-id='f0981eeb' id='5ece4f4e'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1000' id='1f13d5a3'>
      <subrange length='125' type-id='f0981eeb' id='1acba5ab'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1008' id='1f1c2468'>
      <subrange length='126' type-id='f0981eeb' id='1ad3f470'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1016' id='e319875d'>
      <subrange length='127' type-id='f0981eeb' id='5ed08de5'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1024' id='e3204322'>
      <subrange length='128' type-id='f0981eeb' id='1eb1687a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1032' id='1f1e62ff'>
      <subrange length='129' type-id='f0981eeb' id='5aadf557'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='96' id='ac151b64'>
      <subrange length='12' type-id='f0981eeb' id='84827bdc'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1040' id='7587eef5'>
      <subrange length='130' type-id='f0981eeb' id='b22da65d'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1056' id='b1823d3b'>
      <subrange length='132' type-id='f0981eeb' id='ee27f4a3'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1064' id='b584821e'>
      <subrange length='133' type-id='f0981eeb' id='f22a3986'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1088' id='7178de1f'>
      <subrange length='136' type-id='f0981eeb' id='ee1efa47'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='104' id='f01347d9'>
      <subrange length='13' type-id='f0981eeb' id='487fded1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1152' id='f831202c'>
      <subrange length='144' type-id='f0981eeb' id='35268974'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='112' id='f01a039e'>
      <subrange length='14' type-id='f0981eeb' id='48882d96'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1216' id='8fa8e72d'>
      <subrange length='152' type-id='f0981eeb' id='8b60b735'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='120' id='ec17bebb'>
      <subrange length='15' type-id='f0981eeb' id='8484ba73'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1280' id='96a7173e'>
      <subrange length='160' type-id='f0981eeb' id='d20f9a26'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1344' id='d693f446'>
      <subrange length='168' type-id='f0981eeb' id='1223869e'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='128' id='ac1fa8c0'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='136' id='b01d7075'>
      <subrange length='17' type-id='f0981eeb' id='888ad0ed'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1472' id='de136528'>
      <subrange length='184' type-id='f0981eeb' id='e8864e20'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='8' id='89feb1ec'>
      <subrange length='1' type-id='f0981eeb' id='52f813b4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1608' id='f13fe96a'>
      <subrange length='201' type-id='f0981eeb' id='5713e112'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1616' id='b1435641'>
      <subrange length='202' type-id='f0981eeb' id='1715bae9'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1624' id='ad458e8c'>
      <subrange length='203' type-id='f0981eeb' id='531857f4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1632' id='ed4831e3'>
      <subrange length='204' type-id='f0981eeb' id='531a968b'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1640' id='f14a76c6'>
      <subrange length='205' type-id='f0981eeb' id='171e09ae'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1664' id='ed512c3f'>
      <subrange length='208' type-id='f0981eeb' id='12fdafb7'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1672' id='b1549f62'>
      <subrange length='209' type-id='f0981eeb' id='5700595a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='160' id='664ac0b7'>
      <subrange length='20' type-id='f0981eeb' id='fdca39cf'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1680' id='59d4ee5c'>
      <subrange length='210' type-id='f0981eeb' id='bfa8e604'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1728' id='1ddaa016'>
      <subrange length='216' type-id='f0981eeb' id='83ad04be'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1792' id='ca634421'>
      <subrange length='224' type-id='f0981eeb' id='3035a8c9'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1800' id='c6657c6c'>
      <subrange length='225' type-id='f0981eeb' id='ec390f54'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1856' id='3446c6b4'>
      <subrange length='232' type-id='f0981eeb' id='59caa7bc'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1920' id='60d92e9b'>
      <subrange length='240' type-id='f0981eeb' id='065c4623'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1984' id='a0c478a3'>
      <subrange length='248' type-id='f0981eeb' id='c670fc1b'/>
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
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2176' id='e79170a8'>
      <subrange length='272' type-id='f0981eeb' id='4d656850'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2184' id='ab8ed39d'>
      <subrange length='273' type-id='f0981eeb' id='1162cb45'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2192' id='eb826c6a'>
      <subrange length='274' type-id='f0981eeb' id='51566412'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2304' id='5410b597'>
      <subrange length='288' type-id='f0981eeb' id='ab00f1df'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='224' id='a65ead2f'>
      <subrange length='28' type-id='f0981eeb' id='3db583d7'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2368' id='c4c00a9e'>
      <subrange length='296' type-id='f0981eeb' id='5cc6d0b6'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='232' id='aa60f212'>
      <subrange length='29' type-id='f0981eeb' id='01b8f6fa'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='16' id='49f79167'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2408' id='0a90b43f'>
      <subrange length='301' type-id='f0981eeb' id='7014fa07'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2416' id='0a990304'>
      <subrange length='302' type-id='f0981eeb' id='301ce40c'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2424' id='ce9665f9'>
      <subrange length='303' type-id='f0981eeb' id='341aabc1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2432' id='ce9d21be'>
      <subrange length='304' type-id='f0981eeb' id='7421cc46'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2440' id='ca9adcdb'>
      <subrange length='305' type-id='f0981eeb' id='701f8763'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2448' id='0aa1fd60'>
      <subrange length='306' type-id='f0981eeb' id='70264328'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2456' id='0e9fc515'>
      <subrange length='307' type-id='f0981eeb' id='3423a61d'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2464' id='0e7f716a'>
      <subrange length='308' type-id='f0981eeb' id='342bf4e2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2472' id='0a7d2c87'>
      <subrange length='309' type-id='f0981eeb' id='702881bf'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='240' id='d2e20a8c'>
      <subrange length='30' type-id='f0981eeb' id='6a6183a4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2480' id='61fcdd8d'>
      <subrange length='310' type-id='f0981eeb' id='c6920db5'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2488' id='5dff15d8'>
      <subrange length='311' type-id='f0981eeb' id='c2944600'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2496' id='5df6c713'>
      <subrange length='312' type-id='f0981eeb' id='028deefb'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2560' id='30272aac'>
      <subrange length='320' type-id='f0981eeb' id='55fabd94'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2624' id='f03be0a4'>
      <subrange length='328' type-id='f0981eeb' id='95e79a9c'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='256' id='16dc656a'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2688' id='c79ef1ad'>
      <subrange length='336' type-id='f0981eeb' id='2d72e955'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='264' id='12da2087'>
      <subrange length='33' type-id='f0981eeb' id='6a5934df'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2752' id='81d5d6fa'>
      <subrange length='344' type-id='f0981eeb' id='e7a83ba2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2880' id='a3c2b4c0'>
      <subrange length='360' type-id='f0981eeb' id='0946fa88'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='288' id='16e6f2c6'>
      <subrange length='36' type-id='f0981eeb' id='ae666bde'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='3072' id='353408a6'>
      <subrange length='384' type-id='f0981eeb' id='0c4db0de'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='24' id='4df9d64a'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='3264' id='77881d65'>
      <subrange length='408' type-id='f0981eeb' id='108e465d'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='320' id='36c46961'>
      <subrange length='40' type-id='f0981eeb' id='8f80b239'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='328' id='32c6a1ac'>
      <subrange length='41' type-id='f0981eeb' id='cb834f44'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='336' id='f2bf8127'>
      <subrange length='42' type-id='f0981eeb' id='cb7c937f'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='3456' id='0ad8ceaa'>
      <subrange length='432' type-id='f0981eeb' id='e404d8d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='3464' id='06d689c7'>
      <subrange length='433' type-id='f0981eeb' id='e00293ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='3472' id='06e7d2e8'>
      <subrange length='434' type-id='f0981eeb' id='e013dd10'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='3480' id='cae535dd'>
      <subrange length='435' type-id='f0981eeb' id='a4114005'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='3584' id='2ad45a59'>
      <subrange length='448' type-id='f0981eeb' id='c3d8f051'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='352' id='36cef6bd'>
      <subrange length='44' type-id='f0981eeb' id='cf8ba455'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='3712' id='4dd75d2f'>
      <subrange length='464' type-id='f0981eeb' id='e6b4e3b7'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='3904' id='de47a6bd'>
      <subrange length='488' type-id='f0981eeb' id='a9cebd05'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='384' id='36d7f119'>
      <subrange length='48' type-id='f0981eeb' id='8f6d2a81'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='392' id='f2db57a4'>
      <subrange length='49' type-id='f0981eeb' id='8b6f62cc'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='32' id='8e0573fd'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='400' id='a498e7b6'>
      <subrange length='50' type-id='f0981eeb' id='3c1860ce'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='448' id='6093ff7c'>
      <subrange length='56' type-id='f0981eeb' id='f8137894'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='456' id='a4922bf1'>
      <subrange length='57' type-id='f0981eeb' id='3c11a509'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='40' id='4a08da88'>
      <subrange length='5' type-id='f0981eeb' id='53010e10'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='4800' id='954fe0c3'>
      <subrange length='600' type-id='f0981eeb' id='9eec094b'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='4808' id='995225a6'>
      <subrange length='601' type-id='f0981eeb' id='62ede96e'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='5120' id='e20536cf'>
      <subrange length='640' type-id='f0981eeb' id='ab5148b7'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='512' id='59daf3ef'>
      <subrange length='64' type-id='f0981eeb' id='b10be967'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='48' id='4a008bc3'>
      <subrange length='6' type-id='f0981eeb' id='52fa524b'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='576' id='8a77ef7e'>
      <subrange length='72' type-id='f0981eeb' id='62e54ff6'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='56' id='4e02d0a6'>
      <subrange length='7' type-id='f0981eeb' id='16fc326e'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='640' id='aa5ff375'>
      <subrange length='80' type-id='f0981eeb' id='b4129fbd'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='704' id='ea4b3d7d'>
      <subrange length='88' type-id='f0981eeb' id='7425c2b5'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='712' id='a64ea408'>
      <subrange length='89' type-id='f0981eeb' id='7027fb00'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='64' id='8e100159'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='720' id='57e524aa'>
      <subrange length='90' type-id='f0981eeb' id='21e71e12'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='728' id='53e2dfc7'>
      <subrange length='91' type-id='f0981eeb' id='1de4d92f'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='736' id='13e936cc'>
      <subrange length='92' type-id='f0981eeb' id='1deb94f4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='768' id='53f428e8'>
      <subrange length='96' type-id='f0981eeb' id='1df62250'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='776' id='17f18bdd'>
      <subrange length='97' type-id='f0981eeb' id='e1f38545'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='72' id='4a11d4e4'>
      <subrange length='9' type-id='f0981eeb' id='12e4273c'/>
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
      <enumerator name='URLWARD_INVALID_WRAPPER' value='16'/>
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
      <enumerator name='URLWARD_METHOD_CHANGED' value='310'/>
    </enum-decl>
    <enum-decl name='urlward_host_form' id='f9124afd'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='URLWARD_HOST_ASCII' value='0'/>
      <enumerator name='URLWARD_HOST_UNICODE' value='1'/>
      <enumerator name='URLWARD_HOST_DISPLAY' value='2'/>
      <enumerator name='URLWARD_HOST_SUFFIX' value='3'/>
      <enumerator name='URLWARD_HOST_REGISTRABLE' value='4'/>
      <enumerator name='URLWARD_HOST_IMITATES' value='5'/>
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
    <enum-decl name='urlward_redirects' id='548f2001'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='URLWARD_NO_REDIRECTS' value='-1'/>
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
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='urlward_check_options' size-in-bits='320' is-struct='yes' visibility='default' id='54e094c6'>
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
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='defers_look_up' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='is_tunnel' type-id='3ff5601b' visibility='default'/>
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
    <class-decl name='urlward_explanation' size-in-bits='576' is-struct='yes' visibility='default' id='77c044a0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='host' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='portable' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='parts' type-id='46d24be1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='part_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='characters' type-id='f77c2d05' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='character_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='port' type-id='149c6638' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_fetch_options' size-in-bits='1920' is-struct='yes' visibility='default' id='3bfb67ba'>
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
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='no_follow' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='ssl_reqd' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='user_agent' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='keep_header' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='body_file' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='form' type-id='bddda880' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='form_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='cert' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='key' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='speed_limit' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1568'>
        <var-decl name='speed_time' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='on_body' type-id='865974de' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='follow_as_get' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='settings' type-id='b979e1a0' visibility='default'/>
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
    <class-decl name='urlward_form_part' size-in-bits='640' is-struct='yes' visibility='default' id='039ff10d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='text' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='file' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='filename' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='content_type' type-id='4a3a1b93' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_found_url' size-in-bits='256' is-struct='yes' visibility='default' id='7495c801'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='url' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='span' type-id='89307d3c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='findings' type-id='06816704' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_hop' size-in-bits='384' is-struct='yes' visibility='default' id='5b5b7ad8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='method' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='written' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='verdict' type-id='216bdbad' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='status' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_linter_options' size-in-bits='1344' is-struct='yes' visibility='default' id='fdec40ca'>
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
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='config_file' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='settings' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='rules' type-id='5b07a25d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='rule_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_odd_character' size-in-bits='384' is-struct='yes' visibility='default' id='404576a2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='becomes' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='span' type-id='89307d3c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='code_point' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='part' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_outgoing' size-in-bits='1088' is-struct='yes' visibility='default' id='923db3cb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='origin' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='target' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='method' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='host_header' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='has_body' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='follow_as_get' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='earlier_urls' type-id='b979e1a0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='last_method' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='location' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='last_had_body' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='last_status' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_pattern_rule' size-in-bits='448' is-struct='yes' visibility='default' id='801eef94'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pattern' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='message' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='severity' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_policy_options' size-in-bits='1728' is-struct='yes' visibility='default' id='56cf268e'>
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
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='config_file' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='settings' type-id='b979e1a0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='urlward_rule' size-in-bits='704' is-struct='yes' visibility='default' id='1276aba3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='summary' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='explanation' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='bad_example' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='good_example' type-id='4a3a1b93' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='severity' type-id='3ff5601b' visibility='default'/>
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
    <class-decl name='urlward_written_part' size-in-bits='96' is-struct='yes' visibility='default' id='5e1a6acc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='part' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='span' type-id='89307d3c' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__uint16_t' type-id='f0981eec' id='253c2d2a'/>
    <typedef-decl name='__uint32_t' type-id='f0981eed' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='urlward_body_callback' type-id='f55ed25e' id='865974de'/>
    <typedef-decl name='urlward_check_options' type-id='54e094c6' id='896ab5b1'/>
    <typedef-decl name='urlward_client' type-id='1454d80e' id='e3a7e513'/>
    <typedef-decl name='urlward_client_options' type-id='ea1e0a57' id='ca110bda'/>
    <typedef-decl name='urlward_code' type-id='3ff5601b' id='14889311'/>
    <typedef-decl name='urlward_error' type-id='4ea07ae1' id='6b46a3d2'/>
    <typedef-decl name='urlward_explanation' type-id='77c044a0' id='0f4e97af'/>
    <typedef-decl name='urlward_fetch_options' type-id='3bfb67ba' id='c92e8501'/>
    <typedef-decl name='urlward_finding' type-id='19950016' id='86b6ff81'/>
    <typedef-decl name='urlward_findings' type-id='aa8f9eff' id='0414e9f6'/>
    <typedef-decl name='urlward_form_part' type-id='039ff10d' id='03bd92ba'/>
    <typedef-decl name='urlward_found_url' type-id='7495c801' id='cb4a898e'/>
    <typedef-decl name='urlward_found_urls' type-id='f9ca8b76' id='03573947'/>
    <typedef-decl name='urlward_guard' type-id='c3137d1e' id='1c409769'/>
    <typedef-decl name='urlward_hop' type-id='5b5b7ad8' id='d4428bd3'/>
    <typedef-decl name='urlward_host' type-id='6f0a557f' id='c9c41356'/>
    <typedef-decl name='urlward_linter' type-id='89a45743' id='100d6db2'/>
    <typedef-decl name='urlward_linter_options' type-id='fdec40ca' id='b6569963'/>
    <typedef-decl name='urlward_match_list' type-id='d11fd643' id='d0482e92'/>
    <typedef-decl name='urlward_normalizer' type-id='228918aa' id='fa1b5047'/>
    <typedef-decl name='urlward_odd_character' type-id='404576a2' id='1d0e59dd'/>
    <typedef-decl name='urlward_outgoing' type-id='923db3cb' id='3307595a'/>
    <typedef-decl name='urlward_pattern_rule' type-id='801eef94' id='3f380355'/>
    <typedef-decl name='urlward_policy' type-id='1e6cc44f' id='36de36de'/>
    <typedef-decl name='urlward_policy_options' type-id='56cf268e' id='75e56de7'/>
    <typedef-decl name='urlward_response' type-id='ade5cdae' id='fff86ac3'/>
    <typedef-decl name='urlward_rule' type-id='1276aba3' id='9807347a'/>
    <typedef-decl name='urlward_span' type-id='01262111' id='89307d3c'/>
    <typedef-decl name='urlward_text' type-id='5155d02e' id='4a3a1b93'/>
    <typedef-decl name='urlward_texts' type-id='67170267' id='b979e1a0'/>
    <typedef-decl name='urlward_url' type-id='1387384e' id='f574903d'/>
    <typedef-decl name='urlward_verdict' type-id='be428e66' id='166592a5'/>
    <typedef-decl name='urlward_written_part' type-id='5e1a6acc' id='caa4bba1'/>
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
    <qualified-type-def type-id='e3a7e513' const='yes' id='5ce0fce3'/>
    <pointer-type-def type-id='5ce0fce3' size-in-bits='64' id='ff2df06b'/>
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
    <pointer-type-def type-id='0ff6cb34' size-in-bits='64' id='8a1243b6'/>
    <pointer-type-def type-id='403555d6' size-in-bits='64' id='6c1d3478'/>
    <pointer-type-def type-id='091c9083' size-in-bits='64' id='667d5f9f'/>
    <pointer-type-def type-id='c27a5243' size-in-bits='64' id='16435ef7'/>
    <qualified-type-def type-id='03bd92ba' const='yes' id='03f705aa'/>
    <pointer-type-def type-id='03f705aa' size-in-bits='64' id='bddda880'/>
    <qualified-type-def type-id='cb4a898e' const='yes' id='01ff985e'/>
    <pointer-type-def type-id='01ff985e' size-in-bits='64' id='995cfe9c'/>
    <pointer-type-def type-id='2b2e0b59' size-in-bits='64' id='bb11fa65'/>
    <qualified-type-def type-id='03573947' const='yes' id='525c8ed7'/>
    <pointer-type-def type-id='525c8ed7' size-in-bits='64' id='a4b51847'/>
    <qualified-type-def type-id='d4428bd3' const='yes' id='44d61e83'/>
    <pointer-type-def type-id='44d61e83' size-in-bits='64' id='0612440b'/>
    <pointer-type-def type-id='647c67fa' size-in-bits='64' id='65230904'/>
    <qualified-type-def type-id='c9c41356' const='yes' id='5214fa46'/>
    <pointer-type-def type-id='5214fa46' size-in-bits='64' id='a3063804'/>
    <qualified-type-def type-id='100d6db2' const='yes' id='2075b462'/>
    <pointer-type-def type-id='2075b462' size-in-bits='64' id='614acd58'/>
    <qualified-type-def type-id='b6569963' const='yes' id='77845353'/>
    <pointer-type-def type-id='77845353' size-in-bits='64' id='9e4f677b'/>
    <qualified-type-def type-id='d0482e92' const='yes' id='e8b04102'/>
    <pointer-type-def type-id='e8b04102' size-in-bits='64' id='757691f8'/>
    <qualified-type-def type-id='fa1b5047' const='yes' id='2028abd7'/>
    <pointer-type-def type-id='2028abd7' size-in-bits='64' id='9d06bf47'/>
    <qualified-type-def type-id='1d0e59dd' const='yes' id='4c30962d'/>
    <pointer-type-def type-id='4c30962d' size-in-bits='64' id='f77c2d05'/>
    <qualified-type-def type-id='3307595a' const='yes' id='de76338a'/>
    <pointer-type-def type-id='de76338a' size-in-bits='64' id='d41344e0'/>
    <qualified-type-def type-id='3f380355' const='yes' id='566c0265'/>
    <pointer-type-def type-id='566c0265' size-in-bits='64' id='5b07a25d'/>
    <qualified-type-def type-id='36de36de' const='yes' id='1f3d6d0e'/>
    <pointer-type-def type-id='1f3d6d0e' size-in-bits='64' id='51b2cfac'/>
    <qualified-type-def type-id='75e56de7' const='yes' id='16643f57'/>
    <pointer-type-def type-id='16643f57' size-in-bits='64' id='bccff1c7'/>
    <qualified-type-def type-id='fff86ac3' const='yes' id='c71c1533'/>
    <pointer-type-def type-id='c71c1533' size-in-bits='64' id='8a35365b'/>
    <qualified-type-def type-id='9807347a' const='yes' id='fe8638ea'/>
    <pointer-type-def type-id='fe8638ea' size-in-bits='64' id='6d4b5640'/>
    <pointer-type-def type-id='eac733b1' size-in-bits='64' id='f735180d'/>
    <qualified-type-def type-id='4a3a1b93' const='yes' id='17ce10e3'/>
    <pointer-type-def type-id='17ce10e3' size-in-bits='64' id='42646c6b'/>
    <qualified-type-def type-id='b979e1a0' const='yes' id='096412b0'/>
    <pointer-type-def type-id='096412b0' size-in-bits='64' id='6289486e'/>
    <qualified-type-def type-id='f574903d' const='yes' id='e8433b0d'/>
    <pointer-type-def type-id='e8433b0d' size-in-bits='64' id='c8d61e65'/>
    <pointer-type-def type-id='43a6ff68' size-in-bits='64' id='00c98322'/>
    <qualified-type-def type-id='166592a5' const='yes' id='9113f595'/>
    <pointer-type-def type-id='9113f595' size-in-bits='64' id='216bdbad'/>
    <qualified-type-def type-id='caa4bba1' const='yes' id='8f97b511'/>
    <pointer-type-def type-id='8f97b511' size-in-bits='64' id='46d24be1'/>
    <pointer-type-def type-id='2388ca84' size-in-bits='64' id='f55ed25e'/>
    <pointer-type-def type-id='e9a6aaf0' size-in-bits='64' id='d736266a'/>
    <pointer-type-def type-id='d38e0e16' size-in-bits='64' id='4bac0fc8'/>
    <pointer-type-def type-id='c47904ef' size-in-bits='64' id='d1c54df3'/>
    <pointer-type-def type-id='b9cf954d' size-in-bits='64' id='2f9972e1'/>
    <pointer-type-def type-id='09835441' size-in-bits='64' id='a509c275'/>
    <pointer-type-def type-id='f96712d9' size-in-bits='64' id='820752d5'/>
    <pointer-type-def type-id='586fa820' size-in-bits='64' id='ac7c7732'/>
    <pointer-type-def type-id='996635fa' size-in-bits='64' id='9fffb00c'/>
    <pointer-type-def type-id='36fc87a5' size-in-bits='64' id='5fe2b4e1'/>
    <pointer-type-def type-id='2fd35f62' size-in-bits='64' id='db7cfa4c'/>
    <pointer-type-def type-id='27cd4a95' size-in-bits='64' id='d1ec9ee1'/>
    <pointer-type-def type-id='1de2e18a' size-in-bits='64' id='eee8a404'/>
    <pointer-type-def type-id='e893efa2' size-in-bits='64' id='d7acce14'/>
    <pointer-type-def type-id='021fba88' size-in-bits='64' id='048afcda'/>
    <pointer-type-def type-id='7a8f6162' size-in-bits='64' id='95465764'/>
    <pointer-type-def type-id='ed5bbd6c' size-in-bits='64' id='5bf7f98e'/>
    <pointer-type-def type-id='f1ea0b61' size-in-bits='64' id='8ea8d0e5'/>
    <pointer-type-def type-id='72ffab57' size-in-bits='64' id='ce089b1b'/>
    <pointer-type-def type-id='4c3b54f3' size-in-bits='64' id='9a8d421f'/>
    <pointer-type-def type-id='2712cd9d' size-in-bits='64' id='b88e2871'/>
    <pointer-type-def type-id='66442dad' size-in-bits='64' id='4cb74bd1'/>
    <pointer-type-def type-id='e6a99eda' size-in-bits='64' id='3939abfc'/>
    <pointer-type-def type-id='7296d1e7' size-in-bits='64' id='785961d3'/>
    <pointer-type-def type-id='60a12b38' size-in-bits='64' id='3a5793ca'/>
    <pointer-type-def type-id='722b4bee' size-in-bits='64' id='516b0128'/>
    <pointer-type-def type-id='517f4bde' size-in-bits='64' id='00828b18'/>
    <pointer-type-def type-id='e9270288' size-in-bits='64' id='082fa9aa'/>
    <pointer-type-def type-id='3d88ce45' size-in-bits='64' id='e148f1d9'/>
    <pointer-type-def type-id='a4df296a' size-in-bits='64' id='fe272ccc'/>
    <pointer-type-def type-id='aae5851e' size-in-bits='64' id='94d32600'/>
    <pointer-type-def type-id='8d17f48b' size-in-bits='64' id='e3561797'/>
    <pointer-type-def type-id='759fe3e5' size-in-bits='64' id='a617aef1'/>
    <pointer-type-def type-id='25677243' size-in-bits='64' id='ed505d07'/>
    <pointer-type-def type-id='3c658246' size-in-bits='64' id='f845b4f8'/>
    <pointer-type-def type-id='b6f603ae' size-in-bits='64' id='0b60fc90'/>
    <pointer-type-def type-id='1640cc6a' size-in-bits='64' id='f1962044'/>
    <pointer-type-def type-id='39b7f58b' size-in-bits='64' id='1b55f387'/>
    <pointer-type-def type-id='7f560e96' size-in-bits='64' id='af180d58'/>
    <pointer-type-def type-id='cc84ad29' size-in-bits='64' id='14a14a15'/>
    <pointer-type-def type-id='c85fae2c' size-in-bits='64' id='36c19fb6'/>
    <pointer-type-def type-id='da60c1a4' size-in-bits='64' id='c5be6eb6'/>
    <pointer-type-def type-id='58c13acd' size-in-bits='64' id='fe7670b1'/>
    <pointer-type-def type-id='71d1b318' size-in-bits='64' id='cf0f3ff2'/>
    <pointer-type-def type-id='71246357' size-in-bits='64' id='b77519cb'/>
    <pointer-type-def type-id='7f108f12' size-in-bits='64' id='41df8aec'/>
    <pointer-type-def type-id='cfc888c1' size-in-bits='64' id='e22ef245'/>
    <pointer-type-def type-id='bec66c03' size-in-bits='64' id='6d08a967'/>
    <pointer-type-def type-id='e3a7e513' size-in-bits='64' id='d04b4814'/>
    <pointer-type-def type-id='d04b4814' size-in-bits='64' id='2482b99a'/>
    <pointer-type-def type-id='6b46a3d2' size-in-bits='64' id='0cd881a9'/>
    <pointer-type-def type-id='0cd881a9' size-in-bits='64' id='bbd3e139'/>
    <pointer-type-def type-id='0f4e97af' size-in-bits='64' id='d7389bc6'/>
    <pointer-type-def type-id='d7389bc6' size-in-bits='64' id='ba1d7484'/>
    <pointer-type-def type-id='0414e9f6' size-in-bits='64' id='f12068e7'/>
    <pointer-type-def type-id='f12068e7' size-in-bits='64' id='6304fab7'/>
    <pointer-type-def type-id='03573947' size-in-bits='64' id='3709a7ac'/>
    <pointer-type-def type-id='3709a7ac' size-in-bits='64' id='2a32b7f2'/>
    <pointer-type-def type-id='1c409769' size-in-bits='64' id='8348f784'/>
    <pointer-type-def type-id='8348f784' size-in-bits='64' id='59dde6ea'/>
    <pointer-type-def type-id='c9c41356' size-in-bits='64' id='feedf647'/>
    <pointer-type-def type-id='feedf647' size-in-bits='64' id='bd9aed97'/>
    <pointer-type-def type-id='100d6db2' size-in-bits='64' id='b52530b3'/>
    <pointer-type-def type-id='b52530b3' size-in-bits='64' id='c28b80db'/>
    <pointer-type-def type-id='d0482e92' size-in-bits='64' id='71b8e833'/>
    <pointer-type-def type-id='71b8e833' size-in-bits='64' id='1f155f5b'/>
    <pointer-type-def type-id='fa1b5047' size-in-bits='64' id='49eba6d8'/>
    <pointer-type-def type-id='49eba6d8' size-in-bits='64' id='4ff7cef6'/>
    <pointer-type-def type-id='36de36de' size-in-bits='64' id='9b58def7'/>
    <pointer-type-def type-id='9b58def7' size-in-bits='64' id='69e6d5e7'/>
    <pointer-type-def type-id='fff86ac3' size-in-bits='64' id='370fe644'/>
    <pointer-type-def type-id='370fe644' size-in-bits='64' id='1c07bf2a'/>
    <pointer-type-def type-id='b979e1a0' size-in-bits='64' id='6596596f'/>
    <pointer-type-def type-id='6596596f' size-in-bits='64' id='30ae879f'/>
    <pointer-type-def type-id='f574903d' size-in-bits='64' id='db8e8ac4'/>
    <pointer-type-def type-id='db8e8ac4' size-in-bits='64' id='8f64b4aa'/>
    <pointer-type-def type-id='166592a5' size-in-bits='64' id='e819aebc'/>
    <pointer-type-def type-id='e819aebc' size-in-bits='64' id='f66dd622'/>
    <pointer-type-def type-id='e52b3ff1' size-in-bits='64' id='fb44e195'/>
    <pointer-type-def type-id='c6d0cb66' size-in-bits='64' id='98eaca80'/>
    <pointer-type-def type-id='7d8ccf07' size-in-bits='64' id='aaf7df53'/>
    <pointer-type-def type-id='62ca0060' size-in-bits='64' id='153c67aa'/>
    <pointer-type-def type-id='d9f35b71' size-in-bits='64' id='53fc6cc5'/>
    <pointer-type-def type-id='446b9aed' size-in-bits='64' id='bf43b3e9'/>
    <pointer-type-def type-id='ce42547c' size-in-bits='64' id='f3c3ae36'/>
    <pointer-type-def type-id='e446db20' size-in-bits='64' id='06998e42'/>
    <pointer-type-def type-id='ff0fc97c' size-in-bits='64' id='d52fb9ae'/>
    <pointer-type-def type-id='240edb41' size-in-bits='64' id='31ba84fd'/>
    <pointer-type-def type-id='f1c65db4' size-in-bits='64' id='43b8ed5e'/>
    <pointer-type-def type-id='51f2f3dd' size-in-bits='64' id='ce1564b9'/>
    <pointer-type-def type-id='39f40aa4' size-in-bits='64' id='1e68a68e'/>
    <pointer-type-def type-id='e2ed1501' size-in-bits='64' id='2b1eb48d'/>
    <pointer-type-def type-id='08b72391' size-in-bits='64' id='80417c2d'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <class-decl name='urlward_client' is-struct='yes' visibility='default' is-declaration-only='yes' id='1454d80e'/>
    <class-decl name='urlward_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='4ea07ae1'/>
    <class-decl name='urlward_findings' is-struct='yes' visibility='default' is-declaration-only='yes' id='aa8f9eff'/>
    <class-decl name='urlward_found_urls' is-struct='yes' visibility='default' is-declaration-only='yes' id='f9ca8b76'/>
    <class-decl name='urlward_guard' is-struct='yes' visibility='default' is-declaration-only='yes' id='c3137d1e'/>
    <class-decl name='urlward_host' is-struct='yes' visibility='default' is-declaration-only='yes' id='6f0a557f'/>
    <class-decl name='urlward_linter' is-struct='yes' visibility='default' is-declaration-only='yes' id='89a45743'/>
    <class-decl name='urlward_match_list' is-struct='yes' visibility='default' is-declaration-only='yes' id='d11fd643'/>
    <class-decl name='urlward_normalizer' is-struct='yes' visibility='default' is-declaration-only='yes' id='228918aa'/>
    <class-decl name='urlward_policy' is-struct='yes' visibility='default' is-declaration-only='yes' id='1e6cc44f'/>
    <class-decl name='urlward_response' is-struct='yes' visibility='default' is-declaration-only='yes' id='ade5cdae'/>
    <class-decl name='urlward_url' is-struct='yes' visibility='default' is-declaration-only='yes' id='1387384e'/>
    <class-decl name='urlward_verdict' is-struct='yes' visibility='default' is-declaration-only='yes' id='be428e66'/>
    <type-decl name='void' id='48b5725f'/>
    <var-decl name='type_of_urlward_arm' type-id='f1962044' mangled-name='type_of_urlward_arm' visibility='default' elf-symbol-id='type_of_urlward_arm'/>
    <var-decl name='type_of_urlward_client_free' type-id='fb44e195' mangled-name='type_of_urlward_client_free' visibility='default' elf-symbol-id='type_of_urlward_client_free'/>
    <var-decl name='type_of_urlward_client_hop' type-id='65230904' mangled-name='type_of_urlward_client_hop' visibility='default' elf-symbol-id='type_of_urlward_client_hop'/>
    <var-decl name='type_of_urlward_client_new' type-id='00828b18' mangled-name='type_of_urlward_client_new' visibility='default' elf-symbol-id='type_of_urlward_client_new'/>
    <var-decl name='type_of_urlward_error_reasons' type-id='8a1243b6' mangled-name='type_of_urlward_error_reasons' visibility='default' elf-symbol-id='type_of_urlward_error_reasons'/>
    <var-decl name='type_of_urlward_error_status' type-id='4bac0fc8' mangled-name='type_of_urlward_error_status' visibility='default' elf-symbol-id='type_of_urlward_error_status'/>
    <var-decl name='type_of_urlward_fetch' type-id='0b60fc90' mangled-name='type_of_urlward_fetch' visibility='default' elf-symbol-id='type_of_urlward_fetch'/>
    <var-decl name='type_of_urlward_guard_free' type-id='bf43b3e9' mangled-name='type_of_urlward_guard_free' visibility='default' elf-symbol-id='type_of_urlward_guard_free'/>
    <var-decl name='type_of_urlward_response_body' type-id='fe7670b1' mangled-name='type_of_urlward_response_body' visibility='default' elf-symbol-id='type_of_urlward_response_body'/>
    <var-decl name='type_of_urlward_response_free' type-id='ce1564b9' mangled-name='type_of_urlward_response_free' visibility='default' elf-symbol-id='type_of_urlward_response_free'/>
    <var-decl name='type_of_urlward_response_header' type-id='cf0f3ff2' mangled-name='type_of_urlward_response_header' visibility='default' elf-symbol-id='type_of_urlward_response_header'/>
    <var-decl name='type_of_urlward_response_header_name' type-id='b77519cb' mangled-name='type_of_urlward_response_header_name' visibility='default' elf-symbol-id='type_of_urlward_response_header_name'/>
    <var-decl name='type_of_urlward_response_header_value' type-id='b77519cb' mangled-name='type_of_urlward_response_header_value' visibility='default' elf-symbol-id='type_of_urlward_response_header_value'/>
    <var-decl name='type_of_urlward_response_status' type-id='2f9972e1' mangled-name='type_of_urlward_response_status' visibility='default' elf-symbol-id='type_of_urlward_response_status'/>
    <var-decl name='type_of_urlward_response_url' type-id='fe7670b1' mangled-name='type_of_urlward_response_url' visibility='default' elf-symbol-id='type_of_urlward_response_url'/>
    <var-decl name='type_of_urlward_response_waived' type-id='667d5f9f' mangled-name='type_of_urlward_response_waived' visibility='default' elf-symbol-id='type_of_urlward_response_waived'/>
    <var-decl name='type_of_urlward_check' type-id='3a5793ca' mangled-name='type_of_urlward_check' visibility='default' elf-symbol-id='type_of_urlward_check'/>
    <var-decl name='type_of_urlward_check_kept_header' type-id='048afcda' mangled-name='type_of_urlward_check_kept_header' visibility='default' elf-symbol-id='type_of_urlward_check_kept_header'/>
    <var-decl name='type_of_urlward_check_outgoing' type-id='082fa9aa' mangled-name='type_of_urlward_check_outgoing' visibility='default' elf-symbol-id='type_of_urlward_check_outgoing'/>
    <var-decl name='type_of_urlward_check_server' type-id='516b0128' mangled-name='type_of_urlward_check_server' visibility='default' elf-symbol-id='type_of_urlward_check_server'/>
    <var-decl name='type_of_urlward_code_name' type-id='36b5e028' mangled-name='type_of_urlward_code_name' visibility='default' elf-symbol-id='type_of_urlward_code_name'/>
    <var-decl name='type_of_urlward_describe_host' type-id='9a8d421f' mangled-name='type_of_urlward_describe_host' visibility='default' elf-symbol-id='type_of_urlward_describe_host'/>
    <var-decl name='type_of_urlward_error_free' type-id='98eaca80' mangled-name='type_of_urlward_error_free' visibility='default' elf-symbol-id='type_of_urlward_error_free'/>
    <var-decl name='type_of_urlward_error_message' type-id='af180d58' mangled-name='type_of_urlward_error_message' visibility='default' elf-symbol-id='type_of_urlward_error_message'/>
    <var-decl name='type_of_urlward_error_span' type-id='1b55f387' mangled-name='type_of_urlward_error_span' visibility='default' elf-symbol-id='type_of_urlward_error_span'/>
    <var-decl name='type_of_urlward_explain' type-id='d1ec9ee1' mangled-name='type_of_urlward_explain' visibility='default' elf-symbol-id='type_of_urlward_explain'/>
    <var-decl name='type_of_urlward_explanation_free' type-id='aaf7df53' mangled-name='type_of_urlward_explanation_free' visibility='default' elf-symbol-id='type_of_urlward_explanation_free'/>
    <var-decl name='type_of_urlward_extract' type-id='db7cfa4c' mangled-name='type_of_urlward_extract' visibility='default' elf-symbol-id='type_of_urlward_extract'/>
    <var-decl name='type_of_urlward_findings_at' type-id='0842e0d1' mangled-name='type_of_urlward_findings_at' visibility='default' elf-symbol-id='type_of_urlward_findings_at'/>
    <var-decl name='type_of_urlward_findings_count' type-id='820752d5' mangled-name='type_of_urlward_findings_count' visibility='default' elf-symbol-id='type_of_urlward_findings_count'/>
    <var-decl name='type_of_urlward_findings_free' type-id='153c67aa' mangled-name='type_of_urlward_findings_free' visibility='default' elf-symbol-id='type_of_urlward_findings_free'/>
    <var-decl name='type_of_urlward_found_urls_at' type-id='bb11fa65' mangled-name='type_of_urlward_found_urls_at' visibility='default' elf-symbol-id='type_of_urlward_found_urls_at'/>
    <var-decl name='type_of_urlward_found_urls_count' type-id='ac7c7732' mangled-name='type_of_urlward_found_urls_count' visibility='default' elf-symbol-id='type_of_urlward_found_urls_count'/>
    <var-decl name='type_of_urlward_found_urls_free' type-id='53fc6cc5' mangled-name='type_of_urlward_found_urls_free' visibility='default' elf-symbol-id='type_of_urlward_found_urls_free'/>
    <var-decl name='type_of_urlward_header_may_leave_origin' type-id='d736266a' mangled-name='type_of_urlward_header_may_leave_origin' visibility='default' elf-symbol-id='type_of_urlward_header_may_leave_origin'/>
    <var-decl name='type_of_urlward_host_findings' type-id='6c1d3478' mangled-name='type_of_urlward_host_findings' visibility='default' elf-symbol-id='type_of_urlward_host_findings'/>
    <var-decl name='type_of_urlward_host_free' type-id='f3c3ae36' mangled-name='type_of_urlward_host_free' visibility='default' elf-symbol-id='type_of_urlward_host_free'/>
    <var-decl name='type_of_urlward_host_get' type-id='14a14a15' mangled-name='type_of_urlward_host_get' visibility='default' elf-symbol-id='type_of_urlward_host_get'/>
    <var-decl name='type_of_urlward_host_traits' type-id='5fe2b4e1' mangled-name='type_of_urlward_host_traits' visibility='default' elf-symbol-id='type_of_urlward_host_traits'/>
    <var-decl name='type_of_urlward_is_portable' type-id='d736266a' mangled-name='type_of_urlward_is_portable' visibility='default' elf-symbol-id='type_of_urlward_is_portable'/>
    <var-decl name='type_of_urlward_is_sent_as_given' type-id='d1c54df3' mangled-name='type_of_urlward_is_sent_as_given' visibility='default' elf-symbol-id='type_of_urlward_is_sent_as_given'/>
    <var-decl name='type_of_urlward_lint' type-id='ce089b1b' mangled-name='type_of_urlward_lint' visibility='default' elf-symbol-id='type_of_urlward_lint'/>
    <var-decl name='type_of_urlward_lint_link' type-id='5bf7f98e' mangled-name='type_of_urlward_lint_link' visibility='default' elf-symbol-id='type_of_urlward_lint_link'/>
    <var-decl name='type_of_urlward_linter_free' type-id='06998e42' mangled-name='type_of_urlward_linter_free' visibility='default' elf-symbol-id='type_of_urlward_linter_free'/>
    <var-decl name='type_of_urlward_linter_new' type-id='b88e2871' mangled-name='type_of_urlward_linter_new' visibility='default' elf-symbol-id='type_of_urlward_linter_new'/>
    <var-decl name='type_of_urlward_match' type-id='4cb74bd1' mangled-name='type_of_urlward_match' visibility='default' elf-symbol-id='type_of_urlward_match'/>
    <var-decl name='type_of_urlward_match_list_free' type-id='d52fb9ae' mangled-name='type_of_urlward_match_list_free' visibility='default' elf-symbol-id='type_of_urlward_match_list_free'/>
    <var-decl name='type_of_urlward_match_list_open' type-id='95465764' mangled-name='type_of_urlward_match_list_open' visibility='default' elf-symbol-id='type_of_urlward_match_list_open'/>
    <var-decl name='type_of_urlward_match_list_warnings' type-id='36c19fb6' mangled-name='type_of_urlward_match_list_warnings' visibility='default' elf-symbol-id='type_of_urlward_match_list_warnings'/>
    <var-decl name='type_of_urlward_normalize' type-id='a617aef1' mangled-name='type_of_urlward_normalize' visibility='default' elf-symbol-id='type_of_urlward_normalize'/>
    <var-decl name='type_of_urlward_normalize_many' type-id='785961d3' mangled-name='type_of_urlward_normalize_many' visibility='default' elf-symbol-id='type_of_urlward_normalize_many'/>
    <var-decl name='type_of_urlward_normalize_text' type-id='3939abfc' mangled-name='type_of_urlward_normalize_text' visibility='default' elf-symbol-id='type_of_urlward_normalize_text'/>
    <var-decl name='type_of_urlward_normalizer_free' type-id='31ba84fd' mangled-name='type_of_urlward_normalizer_free' visibility='default' elf-symbol-id='type_of_urlward_normalizer_free'/>
    <var-decl name='type_of_urlward_normalizer_new' type-id='fe272ccc' mangled-name='type_of_urlward_normalizer_new' visibility='default' elf-symbol-id='type_of_urlward_normalizer_new'/>
    <var-decl name='type_of_urlward_parse' type-id='d7acce14' mangled-name='type_of_urlward_parse' visibility='default' elf-symbol-id='type_of_urlward_parse'/>
    <var-decl name='type_of_urlward_policy_free' type-id='43b8ed5e' mangled-name='type_of_urlward_policy_free' visibility='default' elf-symbol-id='type_of_urlward_policy_free'/>
    <var-decl name='type_of_urlward_policy_new' type-id='e148f1d9' mangled-name='type_of_urlward_policy_new' visibility='default' elf-symbol-id='type_of_urlward_policy_new'/>
    <var-decl name='type_of_urlward_policy_warnings' type-id='c5be6eb6' mangled-name='type_of_urlward_policy_warnings' visibility='default' elf-symbol-id='type_of_urlward_policy_warnings'/>
    <var-decl name='type_of_urlward_resolve' type-id='e3561797' mangled-name='type_of_urlward_resolve' visibility='default' elf-symbol-id='type_of_urlward_resolve'/>
    <var-decl name='type_of_urlward_rule_at' type-id='f735180d' mangled-name='type_of_urlward_rule_at' visibility='default' elf-symbol-id='type_of_urlward_rule_at'/>
    <var-decl name='type_of_urlward_safe_browsing_expressions' type-id='ed505d07' mangled-name='type_of_urlward_safe_browsing_expressions' visibility='default' elf-symbol-id='type_of_urlward_safe_browsing_expressions'/>
    <var-decl name='type_of_urlward_safe_redirect' type-id='94d32600' mangled-name='type_of_urlward_safe_redirect' visibility='default' elf-symbol-id='type_of_urlward_safe_redirect'/>
    <var-decl name='type_of_urlward_scan' type-id='8ea8d0e5' mangled-name='type_of_urlward_scan' visibility='default' elf-symbol-id='type_of_urlward_scan'/>
    <var-decl name='type_of_urlward_texts_free' type-id='1e68a68e' mangled-name='type_of_urlward_texts_free' visibility='default' elf-symbol-id='type_of_urlward_texts_free'/>
    <var-decl name='type_of_urlward_unwrap' type-id='f845b4f8' mangled-name='type_of_urlward_unwrap' visibility='default' elf-symbol-id='type_of_urlward_unwrap'/>
    <var-decl name='type_of_urlward_url_free' type-id='2b1eb48d' mangled-name='type_of_urlward_url_free' visibility='default' elf-symbol-id='type_of_urlward_url_free'/>
    <var-decl name='type_of_urlward_url_get' type-id='41df8aec' mangled-name='type_of_urlward_url_get' visibility='default' elf-symbol-id='type_of_urlward_url_get'/>
    <var-decl name='type_of_urlward_url_params' type-id='ed505d07' mangled-name='type_of_urlward_url_params' visibility='default' elf-symbol-id='type_of_urlward_url_params'/>
    <var-decl name='type_of_urlward_validate' type-id='eee8a404' mangled-name='type_of_urlward_validate' visibility='default' elf-symbol-id='type_of_urlward_validate'/>
    <var-decl name='type_of_urlward_verdict_address' type-id='6d08a967' mangled-name='type_of_urlward_verdict_address' visibility='default' elf-symbol-id='type_of_urlward_verdict_address'/>
    <var-decl name='type_of_urlward_verdict_free' type-id='80417c2d' mangled-name='type_of_urlward_verdict_free' visibility='default' elf-symbol-id='type_of_urlward_verdict_free'/>
    <var-decl name='type_of_urlward_verdict_has_left_origin' type-id='a509c275' mangled-name='type_of_urlward_verdict_has_left_origin' visibility='default' elf-symbol-id='type_of_urlward_verdict_has_left_origin'/>
    <var-decl name='type_of_urlward_verdict_host' type-id='e22ef245' mangled-name='type_of_urlward_verdict_host' visibility='default' elf-symbol-id='type_of_urlward_verdict_host'/>
    <var-decl name='type_of_urlward_verdict_port' type-id='9fffb00c' mangled-name='type_of_urlward_verdict_port' visibility='default' elf-symbol-id='type_of_urlward_verdict_port'/>
    <var-decl name='type_of_urlward_verdict_reasons' type-id='16435ef7' mangled-name='type_of_urlward_verdict_reasons' visibility='default' elf-symbol-id='type_of_urlward_verdict_reasons'/>
    <var-decl name='type_of_urlward_verdict_refused_address' type-id='e22ef245' mangled-name='type_of_urlward_verdict_refused_address' visibility='default' elf-symbol-id='type_of_urlward_verdict_refused_address'/>
    <var-decl name='type_of_urlward_verdict_url' type-id='00c98322' mangled-name='type_of_urlward_verdict_url' visibility='default' elf-symbol-id='type_of_urlward_verdict_url'/>
    <var-decl name='type_of_urlward_verdict_waived' type-id='16435ef7' mangled-name='type_of_urlward_verdict_waived' visibility='default' elf-symbol-id='type_of_urlward_verdict_waived'/>
    <var-decl name='type_of_urlward_version' type-id='e5f872ed' mangled-name='type_of_urlward_version' visibility='default' elf-symbol-id='type_of_urlward_version'/>
    <var-decl name='values_of_urlward_codes' type-id='5a7235f2' mangled-name='values_of_urlward_codes' visibility='default' elf-symbol-id='values_of_urlward_codes'/>
    <var-decl name='values_of_urlward_standard' type-id='459967a5' mangled-name='values_of_urlward_standard' visibility='default' elf-symbol-id='values_of_urlward_standard'/>
    <var-decl name='values_of_urlward_level' type-id='cd75dc66' mangled-name='values_of_urlward_level' visibility='default' elf-symbol-id='values_of_urlward_level'/>
    <var-decl name='values_of_urlward_part' type-id='2b473875' mangled-name='values_of_urlward_part' visibility='default' elf-symbol-id='values_of_urlward_part'/>
    <var-decl name='values_of_urlward_severity' type-id='75edad07' mangled-name='values_of_urlward_severity' visibility='default' elf-symbol-id='values_of_urlward_severity'/>
    <var-decl name='values_of_urlward_host_form' type-id='f9124afd' mangled-name='values_of_urlward_host_form' visibility='default' elf-symbol-id='values_of_urlward_host_form'/>
    <var-decl name='values_of_urlward_host_trait' type-id='c136d51d' mangled-name='values_of_urlward_host_trait' visibility='default' elf-symbol-id='values_of_urlward_host_trait'/>
    <var-decl name='values_of_urlward_redirects' type-id='548f2001' mangled-name='values_of_urlward_redirects' visibility='default' elf-symbol-id='values_of_urlward_redirects'/>
    <var-decl name='end_of_byte_span_end' type-id='8e100159' mangled-name='end_of_byte_span_end' visibility='default' elf-symbol-id='end_of_byte_span_end'/>
    <var-decl name='end_of_byte_span_start' type-id='8e0573fd' mangled-name='end_of_byte_span_start' visibility='default' elf-symbol-id='end_of_byte_span_start'/>
    <var-decl name='end_of_ca_locations_file' type-id='36c46961' mangled-name='end_of_ca_locations_file' visibility='default' elf-symbol-id='end_of_ca_locations_file'/>
    <var-decl name='end_of_ca_locations_folder' type-id='aa5ff375' mangled-name='end_of_ca_locations_folder' visibility='default' elf-symbol-id='end_of_ca_locations_folder'/>
    <var-decl name='end_of_ca_locations_variables' type-id='9c5dd879' mangled-name='end_of_ca_locations_variables' visibility='default' elf-symbol-id='end_of_ca_locations_variables'/>
    <var-decl name='end_of_check_options_hsts' type-id='6093ff7c' mangled-name='end_of_check_options_hsts' visibility='default' elf-symbol-id='end_of_check_options_hsts'/>
    <var-decl name='end_of_check_options_offline' type-id='32c6a1ac' mangled-name='end_of_check_options_offline' visibility='default' elf-symbol-id='end_of_check_options_offline'/>
    <var-decl name='end_of_check_options_resolver' type-id='16dc656a' mangled-name='end_of_check_options_resolver' visibility='default' elf-symbol-id='end_of_check_options_resolver'/>
    <var-decl name='end_of_check_options_timeout' type-id='36c46961' mangled-name='end_of_check_options_timeout' visibility='default' elf-symbol-id='end_of_check_options_timeout'/>
    <var-decl name='end_of_client_options_ca_file' type-id='ea4b3d7d' mangled-name='end_of_client_options_ca_file' visibility='default' elf-symbol-id='end_of_client_options_ca_file'/>
    <var-decl name='end_of_client_options_hsts' type-id='36d7f119' mangled-name='end_of_client_options_hsts' visibility='default' elf-symbol-id='end_of_client_options_hsts'/>
    <var-decl name='end_of_client_options_no_proxy' type-id='8fa8e72d' mangled-name='end_of_client_options_no_proxy' visibility='default' elf-symbol-id='end_of_client_options_no_proxy'/>
    <var-decl name='end_of_client_options_proxy' type-id='e3204322' mangled-name='end_of_client_options_proxy' visibility='default' elf-symbol-id='end_of_client_options_proxy'/>
    <var-decl name='end_of_client_options_resolver' type-id='16dc656a' mangled-name='end_of_client_options_resolver' visibility='default' elf-symbol-id='end_of_client_options_resolver'/>
    <var-decl name='end_of_component_version_name' type-id='ac1fa8c0' mangled-name='end_of_component_version_name' visibility='default' elf-symbol-id='end_of_component_version_name'/>
    <var-decl name='end_of_component_version_version' type-id='36d7f119' mangled-name='end_of_component_version_version' visibility='default' elf-symbol-id='end_of_component_version_version'/>
    <var-decl name='end_of_endpoint_host' type-id='36c46961' mangled-name='end_of_endpoint_host' visibility='default' elf-symbol-id='end_of_endpoint_host'/>
    <var-decl name='end_of_endpoint_port' type-id='f2bf8127' mangled-name='end_of_endpoint_port' visibility='default' elf-symbol-id='end_of_endpoint_port'/>
    <var-decl name='end_of_error_code' type-id='49f79167' mangled-name='end_of_error_code' visibility='default' elf-symbol-id='end_of_error_code'/>
    <var-decl name='end_of_error_fatal' type-id='f2db57a4' mangled-name='end_of_error_fatal' visibility='default' elf-symbol-id='end_of_error_fatal'/>
    <var-decl name='end_of_error_message' type-id='36d7f119' mangled-name='end_of_error_message' visibility='default' elf-symbol-id='end_of_error_message'/>
    <var-decl name='end_of_error_span' type-id='ac151b64' mangled-name='end_of_error_span' visibility='default' elf-symbol-id='end_of_error_span'/>
    <var-decl name='end_of_explanation_characters' type-id='36d7f119' mangled-name='end_of_explanation_characters' visibility='default' elf-symbol-id='end_of_explanation_characters'/>
    <var-decl name='end_of_explanation_host' type-id='ea4b3d7d' mangled-name='end_of_explanation_host' visibility='default' elf-symbol-id='end_of_explanation_host'/>
    <var-decl name='end_of_explanation_parts' type-id='6653bb13' mangled-name='end_of_explanation_parts' visibility='default' elf-symbol-id='end_of_explanation_parts'/>
    <var-decl name='end_of_explanation_port' type-id='13e936cc' mangled-name='end_of_explanation_port' visibility='default' elf-symbol-id='end_of_explanation_port'/>
    <var-decl name='end_of_explanation_portable' type-id='7178de1f' mangled-name='end_of_explanation_portable' visibility='default' elf-symbol-id='end_of_explanation_portable'/>
    <var-decl name='end_of_fetch_handlers_on_body' type-id='53f428e8' mangled-name='end_of_fetch_handlers_on_body' visibility='default' elf-symbol-id='end_of_fetch_handlers_on_body'/>
    <var-decl name='end_of_fetch_handlers_on_head' type-id='59daf3ef' mangled-name='end_of_fetch_handlers_on_head' visibility='default' elf-symbol-id='end_of_fetch_handlers_on_head'/>
    <var-decl name='end_of_fetch_handlers_on_hop' type-id='16dc656a' mangled-name='end_of_fetch_handlers_on_hop' visibility='default' elf-symbol-id='end_of_fetch_handlers_on_hop'/>
    <var-decl name='end_of_fetch_handlers_on_progress' type-id='e3204322' mangled-name='end_of_fetch_handlers_on_progress' visibility='default' elf-symbol-id='end_of_fetch_handlers_on_progress'/>
    <var-decl name='end_of_finding_fix' type-id='8fa8e72d' mangled-name='end_of_finding_fix' visibility='default' elf-symbol-id='end_of_finding_fix'/>
    <var-decl name='end_of_finding_message' type-id='aa5ff375' mangled-name='end_of_finding_message' visibility='default' elf-symbol-id='end_of_finding_message'/>
    <var-decl name='end_of_finding_rule' type-id='16dc656a' mangled-name='end_of_finding_rule' visibility='default' elf-symbol-id='end_of_finding_rule'/>
    <var-decl name='end_of_finding_severity' type-id='12da2087' mangled-name='end_of_finding_severity' visibility='default' elf-symbol-id='end_of_finding_severity'/>
    <var-decl name='end_of_finding_span' type-id='36cef6bd' mangled-name='end_of_finding_span' visibility='default' elf-symbol-id='end_of_finding_span'/>
    <var-decl name='end_of_fix_edits' type-id='59daf3ef' mangled-name='end_of_fix_edits' visibility='default' elf-symbol-id='end_of_fix_edits'/>
    <var-decl name='end_of_fix_safe' type-id='12da2087' mangled-name='end_of_fix_safe' visibility='default' elf-symbol-id='end_of_fix_safe'/>
    <var-decl name='end_of_fix_url' type-id='16dc656a' mangled-name='end_of_fix_url' visibility='default' elf-symbol-id='end_of_fix_url'/>
    <var-decl name='end_of_form_part_content_type' type-id='de136528' mangled-name='end_of_form_part_content_type' visibility='default' elf-symbol-id='end_of_form_part_content_type'/>
    <var-decl name='end_of_form_part_file' type-id='04f99930' mangled-name='end_of_form_part_file' visibility='default' elf-symbol-id='end_of_form_part_file'/>
    <var-decl name='end_of_form_part_filename' type-id='f831202c' mangled-name='end_of_form_part_filename' visibility='default' elf-symbol-id='end_of_form_part_filename'/>
    <var-decl name='end_of_form_part_name' type-id='16dc656a' mangled-name='end_of_form_part_name' visibility='default' elf-symbol-id='end_of_form_part_name'/>
    <var-decl name='end_of_form_part_text' type-id='59daf3ef' mangled-name='end_of_form_part_text' visibility='default' elf-symbol-id='end_of_form_part_text'/>
    <var-decl name='end_of_header_name' type-id='16dc656a' mangled-name='end_of_header_name' visibility='default' elf-symbol-id='end_of_header_name'/>
    <var-decl name='end_of_header_value' type-id='59daf3ef' mangled-name='end_of_header_value' visibility='default' elf-symbol-id='end_of_header_value'/>
    <var-decl name='end_of_hop_method' type-id='6653bb13' mangled-name='end_of_hop_method' visibility='default' elf-symbol-id='end_of_hop_method'/>
    <var-decl name='end_of_hop_number' type-id='8e100159' mangled-name='end_of_hop_number' visibility='default' elf-symbol-id='end_of_hop_number'/>
    <var-decl name='end_of_hop_written' type-id='36c46961' mangled-name='end_of_hop_written' visibility='default' elf-symbol-id='end_of_hop_written'/>
    <var-decl name='end_of_layout_host_end' type-id='ac1fa8c0' mangled-name='end_of_layout_host_end' visibility='default' elf-symbol-id='end_of_layout_host_end'/>
    <var-decl name='end_of_layout_host_kind' type-id='aa60f212' mangled-name='end_of_layout_host_kind' visibility='default' elf-symbol-id='end_of_layout_host_kind'/>
    <var-decl name='end_of_layout_host_start' type-id='ac151b64' mangled-name='end_of_layout_host_start' visibility='default' elf-symbol-id='end_of_layout_host_start'/>
    <var-decl name='end_of_layout_padding' type-id='16dc656a' mangled-name='end_of_layout_padding' visibility='default' elf-symbol-id='end_of_layout_padding'/>
    <var-decl name='end_of_layout_path_end' type-id='6653bb13' mangled-name='end_of_layout_path_end' visibility='default' elf-symbol-id='end_of_layout_path_end'/>
    <var-decl name='end_of_layout_path_start' type-id='664ac0b7' mangled-name='end_of_layout_path_start' visibility='default' elf-symbol-id='end_of_layout_path_start'/>
    <var-decl name='end_of_layout_query_end' type-id='a65ead2f' mangled-name='end_of_layout_query_end' visibility='default' elf-symbol-id='end_of_layout_query_end'/>
    <var-decl name='end_of_layout_scheme_end' type-id='8e0573fd' mangled-name='end_of_layout_scheme_end' visibility='default' elf-symbol-id='end_of_layout_scheme_end'/>
    <var-decl name='end_of_layout_standard' type-id='d2e20a8c' mangled-name='end_of_layout_standard' visibility='default' elf-symbol-id='end_of_layout_standard'/>
    <var-decl name='end_of_layout_username_end' type-id='8e100159' mangled-name='end_of_layout_username_end' visibility='default' elf-symbol-id='end_of_layout_username_end'/>
    <var-decl name='end_of_limits_errors_per_code' type-id='6653bb13' mangled-name='end_of_limits_errors_per_code' visibility='default' elf-symbol-id='end_of_limits_errors_per_code'/>
    <var-decl name='end_of_limits_idna_host' type-id='ac1fa8c0' mangled-name='end_of_limits_idna_host' visibility='default' elf-symbol-id='end_of_limits_idna_host'/>
    <var-decl name='end_of_limits_url' type-id='8e100159' mangled-name='end_of_limits_url' visibility='default' elf-symbol-id='end_of_limits_url'/>
    <var-decl name='end_of_lint_options_default_protect' type-id='a4922bf1' mangled-name='end_of_lint_options_default_protect' visibility='default' elf-symbol-id='end_of_lint_options_default_protect'/>
    <var-decl name='end_of_lint_options_hsts' type-id='d693f446' mangled-name='end_of_lint_options_hsts' visibility='default' elf-symbol-id='end_of_lint_options_hsts'/>
    <var-decl name='end_of_lint_options_ignore_urls' type-id='60d92e9b' mangled-name='end_of_lint_options_ignore_urls' visibility='default' elf-symbol-id='end_of_lint_options_ignore_urls'/>
    <var-decl name='end_of_lint_options_limits' type-id='7178de1f' mangled-name='end_of_lint_options_limits' visibility='default' elf-symbol-id='end_of_lint_options_limits'/>
    <var-decl name='end_of_lint_options_lists' type-id='8fa8e72d' mangled-name='end_of_lint_options_lists' visibility='default' elf-symbol-id='end_of_lint_options_lists'/>
    <var-decl name='end_of_lint_options_pattern_rules' type-id='9c5dd879' mangled-name='end_of_lint_options_pattern_rules' visibility='default' elf-symbol-id='end_of_lint_options_pattern_rules'/>
    <var-decl name='end_of_lint_options_protect' type-id='6093ff7c' mangled-name='end_of_lint_options_protect' visibility='default' elf-symbol-id='end_of_lint_options_protect'/>
    <var-decl name='end_of_lint_options_rules' type-id='16dc656a' mangled-name='end_of_lint_options_rules' visibility='default' elf-symbol-id='end_of_lint_options_rules'/>
    <var-decl name='end_of_lint_options_severities' type-id='1ddaa016' mangled-name='end_of_lint_options_severities' visibility='default' elf-symbol-id='end_of_lint_options_severities'/>
    <var-decl name='end_of_lint_options_shown_notes' type-id='c4c00a9e' mangled-name='end_of_lint_options_shown_notes' visibility='default' elf-symbol-id='end_of_lint_options_shown_notes'/>
    <var-decl name='end_of_lint_options_trust' type-id='ea4b3d7d' mangled-name='end_of_lint_options_trust' visibility='default' elf-symbol-id='end_of_lint_options_trust'/>
    <var-decl name='end_of_list_info_date' type-id='53f428e8' mangled-name='end_of_list_info_date' visibility='default' elf-symbol-id='end_of_list_info_date'/>
    <var-decl name='end_of_list_info_entries' type-id='04f99930' mangled-name='end_of_list_info_entries' visibility='default' elf-symbol-id='end_of_list_info_entries'/>
    <var-decl name='end_of_list_info_installed' type-id='48f7c5a5' mangled-name='end_of_list_info_installed' visibility='default' elf-symbol-id='end_of_list_info_installed'/>
    <var-decl name='end_of_list_info_name' type-id='16dc656a' mangled-name='end_of_list_info_name' visibility='default' elf-symbol-id='end_of_list_info_name'/>
    <var-decl name='end_of_list_info_source' type-id='59daf3ef' mangled-name='end_of_list_info_source' visibility='default' elf-symbol-id='end_of_list_info_source'/>
    <var-decl name='end_of_odd_character_becomes' type-id='53f428e8' mangled-name='end_of_odd_character_becomes' visibility='default' elf-symbol-id='end_of_odd_character_becomes'/>
    <var-decl name='end_of_odd_character_code_point' type-id='8e0573fd' mangled-name='end_of_odd_character_code_point' visibility='default' elf-symbol-id='end_of_odd_character_code_point'/>
    <var-decl name='end_of_odd_character_name' type-id='36c46961' mangled-name='end_of_odd_character_name' visibility='default' elf-symbol-id='end_of_odd_character_name'/>
    <var-decl name='end_of_odd_character_part' type-id='a498e7b6' mangled-name='end_of_odd_character_part' visibility='default' elf-symbol-id='end_of_odd_character_part'/>
    <var-decl name='end_of_odd_character_span' type-id='36d7f119' mangled-name='end_of_odd_character_span' visibility='default' elf-symbol-id='end_of_odd_character_span'/>
    <var-decl name='end_of_parse_options_base' type-id='6093ff7c' mangled-name='end_of_parse_options_base' visibility='default' elf-symbol-id='end_of_parse_options_base'/>
    <var-decl name='end_of_parse_options_idna' type-id='a64ea408' mangled-name='end_of_parse_options_idna' visibility='default' elf-symbol-id='end_of_parse_options_idna'/>
    <var-decl name='end_of_parse_options_limits' type-id='aa5ff375' mangled-name='end_of_parse_options_limits' visibility='default' elf-symbol-id='end_of_parse_options_limits'/>
    <var-decl name='end_of_parse_options_reference' type-id='57e524aa' mangled-name='end_of_parse_options_reference' visibility='default' elf-symbol-id='end_of_parse_options_reference'/>
    <var-decl name='end_of_parse_options_validation_errors' type-id='ea4b3d7d' mangled-name='end_of_parse_options_validation_errors' visibility='default' elf-symbol-id='end_of_parse_options_validation_errors'/>
    <var-decl name='end_of_parse_options_zone_id' type-id='53e2dfc7' mangled-name='end_of_parse_options_zone_id' visibility='default' elf-symbol-id='end_of_parse_options_zone_id'/>
    <var-decl name='end_of_pattern_rule_message' type-id='53f428e8' mangled-name='end_of_pattern_rule_message' visibility='default' elf-symbol-id='end_of_pattern_rule_message'/>
    <var-decl name='end_of_pattern_rule_name' type-id='16dc656a' mangled-name='end_of_pattern_rule_name' visibility='default' elf-symbol-id='end_of_pattern_rule_name'/>
    <var-decl name='end_of_pattern_rule_pattern' type-id='59daf3ef' mangled-name='end_of_pattern_rule_pattern' visibility='default' elf-symbol-id='end_of_pattern_rule_pattern'/>
    <var-decl name='end_of_pattern_rule_severity' type-id='17f18bdd' mangled-name='end_of_pattern_rule_severity' visibility='default' elf-symbol-id='end_of_pattern_rule_severity'/>
    <var-decl name='end_of_policy_options_allow_credentials' type-id='1f0adb47' mangled-name='end_of_policy_options_allow_credentials' visibility='default' elf-symbol-id='end_of_policy_options_allow_credentials'/>
    <var-decl name='end_of_policy_options_allow_downgrade' type-id='df11324c' mangled-name='end_of_policy_options_allow_downgrade' visibility='default' elf-symbol-id='end_of_policy_options_allow_downgrade'/>
    <var-decl name='end_of_policy_options_allow_endpoints' type-id='c79ef1ad' mangled-name='end_of_policy_options_allow_endpoints' visibility='default' elf-symbol-id='end_of_policy_options_allow_endpoints'/>
    <var-decl name='end_of_policy_options_allow_lookalike_hosts' type-id='230d202a' mangled-name='end_of_policy_options_allow_lookalike_hosts' visibility='default' elf-symbol-id='end_of_policy_options_allow_lookalike_hosts'/>
    <var-decl name='end_of_policy_options_allow_nets' type-id='6653bb13' mangled-name='end_of_policy_options_allow_nets' visibility='default' elf-symbol-id='end_of_policy_options_allow_nets'/>
    <var-decl name='end_of_policy_options_allow_port_ranges' type-id='5df6c713' mangled-name='end_of_policy_options_allow_port_ranges' visibility='default' elf-symbol-id='end_of_policy_options_allow_port_ranges'/>
    <var-decl name='end_of_policy_options_allow_ports' type-id='36d7f119' mangled-name='end_of_policy_options_allow_ports' visibility='default' elf-symbol-id='end_of_policy_options_allow_ports'/>
    <var-decl name='end_of_policy_options_allow_private_hosts' type-id='53f428e8' mangled-name='end_of_policy_options_allow_private_hosts' visibility='default' elf-symbol-id='end_of_policy_options_allow_private_hosts'/>
    <var-decl name='end_of_policy_options_allow_schemes' type-id='8a77ef7e' mangled-name='end_of_policy_options_allow_schemes' visibility='default' elf-symbol-id='end_of_policy_options_allow_schemes'/>
    <var-decl name='end_of_policy_options_deny_findings_of' type-id='4dd75d2f' mangled-name='end_of_policy_options_deny_findings_of' visibility='default' elf-symbol-id='end_of_policy_options_deny_findings_of'/>
    <var-decl name='end_of_policy_options_deny_hosts' type-id='de136528' mangled-name='end_of_policy_options_deny_hosts' visibility='default' elf-symbol-id='end_of_policy_options_deny_hosts'/>
    <var-decl name='end_of_policy_options_deny_lists' type-id='77881d65' mangled-name='end_of_policy_options_deny_lists' visibility='default' elf-symbol-id='end_of_policy_options_deny_lists'/>
    <var-decl name='end_of_policy_options_deny_nets' type-id='ed512c3f' mangled-name='end_of_policy_options_deny_nets' visibility='default' elf-symbol-id='end_of_policy_options_deny_nets'/>
    <var-decl name='end_of_policy_options_deny_own_addresses' type-id='06e7d2e8' mangled-name='end_of_policy_options_deny_own_addresses' visibility='default' elf-symbol-id='end_of_policy_options_deny_own_addresses'/>
    <var-decl name='end_of_policy_options_deny_regexes' type-id='3446c6b4' mangled-name='end_of_policy_options_deny_regexes' visibility='default' elf-symbol-id='end_of_policy_options_deny_regexes'/>
    <var-decl name='end_of_policy_options_deny_urls' type-id='0ad8ceaa' mangled-name='end_of_policy_options_deny_urls' visibility='default' elf-symbol-id='end_of_policy_options_deny_urls'/>
    <var-decl name='end_of_policy_options_hsts' type-id='5410b597' mangled-name='end_of_policy_options_hsts' visibility='default' elf-symbol-id='end_of_policy_options_hsts'/>
    <var-decl name='end_of_policy_options_https_only' type-id='06d689c7' mangled-name='end_of_policy_options_https_only' visibility='default' elf-symbol-id='end_of_policy_options_https_only'/>
    <var-decl name='end_of_policy_options_limits' type-id='d1617432' mangled-name='end_of_policy_options_limits' visibility='default' elf-symbol-id='end_of_policy_options_limits'/>
    <var-decl name='end_of_policy_options_lists' type-id='e79170a8' mangled-name='end_of_policy_options_lists' visibility='default' elf-symbol-id='end_of_policy_options_lists'/>
    <var-decl name='end_of_policy_options_only_hosts' type-id='96a7173e' mangled-name='end_of_policy_options_only_hosts' visibility='default' elf-symbol-id='end_of_policy_options_only_hosts'/>
    <var-decl name='end_of_policy_options_only_lists' type-id='a3c2b4c0' mangled-name='end_of_policy_options_only_lists' visibility='default' elf-symbol-id='end_of_policy_options_only_lists'/>
    <var-decl name='end_of_policy_options_only_urls' type-id='353408a6' mangled-name='end_of_policy_options_only_urls' visibility='default' elf-symbol-id='end_of_policy_options_only_urls'/>
    <var-decl name='end_of_policy_options_report_only' type-id='cae535dd' mangled-name='end_of_policy_options_report_only' visibility='default' elf-symbol-id='end_of_policy_options_report_only'/>
    <var-decl name='end_of_port_range_first' type-id='49f79167' mangled-name='end_of_port_range_first' visibility='default' elf-symbol-id='end_of_port_range_first'/>
    <var-decl name='end_of_port_range_last' type-id='8e0573fd' mangled-name='end_of_port_range_last' visibility='default' elf-symbol-id='end_of_port_range_last'/>
    <var-decl name='end_of_query_parameter_name' type-id='16dc656a' mangled-name='end_of_query_parameter_name' visibility='default' elf-symbol-id='end_of_query_parameter_name'/>
    <var-decl name='end_of_query_parameter_value' type-id='8a77ef7e' mangled-name='end_of_query_parameter_value' visibility='default' elf-symbol-id='end_of_query_parameter_value'/>
    <var-decl name='end_of_request_body' type-id='7178de1f' mangled-name='end_of_request_body' visibility='default' elf-symbol-id='end_of_request_body'/>
    <var-decl name='end_of_request_body_file' type-id='353408a6' mangled-name='end_of_request_body_file' visibility='default' elf-symbol-id='end_of_request_body_file'/>
    <var-decl name='end_of_request_ca' type-id='954fe0c3' mangled-name='end_of_request_ca' visibility='default' elf-symbol-id='end_of_request_ca'/>
    <var-decl name='end_of_request_cert' type-id='2ad45a59' mangled-name='end_of_request_cert' visibility='default' elf-symbol-id='end_of_request_cert'/>
    <var-decl name='end_of_request_compressed' type-id='b1549f62' mangled-name='end_of_request_compressed' visibility='default' elf-symbol-id='end_of_request_compressed'/>
    <var-decl name='end_of_request_connect_timeout' type-id='ca634421' mangled-name='end_of_request_connect_timeout' visibility='default' elf-symbol-id='end_of_request_connect_timeout'/>
    <var-decl name='end_of_request_fail' type-id='59d4ee5c' mangled-name='end_of_request_fail' visibility='default' elf-symbol-id='end_of_request_fail'/>
    <var-decl name='end_of_request_follow_as_get' type-id='eb826c6a' mangled-name='end_of_request_follow_as_get' visibility='default' elf-symbol-id='end_of_request_follow_as_get'/>
    <var-decl name='end_of_request_form' type-id='77881d65' mangled-name='end_of_request_form' visibility='default' elf-symbol-id='end_of_request_form'/>
    <var-decl name='end_of_request_headers' type-id='53f428e8' mangled-name='end_of_request_headers' visibility='default' elf-symbol-id='end_of_request_headers'/>
    <var-decl name='end_of_request_kept_headers' type-id='81d5d6fa' mangled-name='end_of_request_kept_headers' visibility='default' elf-symbol-id='end_of_request_kept_headers'/>
    <var-decl name='end_of_request_key' type-id='de47a6bd' mangled-name='end_of_request_key' visibility='default' elf-symbol-id='end_of_request_key'/>
    <var-decl name='end_of_request_max_redirects' type-id='a0c478a3' mangled-name='end_of_request_max_redirects' visibility='default' elf-symbol-id='end_of_request_max_redirects'/>
    <var-decl name='end_of_request_max_size' type-id='60d92e9b' mangled-name='end_of_request_max_size' visibility='default' elf-symbol-id='end_of_request_max_size'/>
    <var-decl name='end_of_request_max_time' type-id='3446c6b4' mangled-name='end_of_request_max_time' visibility='default' elf-symbol-id='end_of_request_max_time'/>
    <var-decl name='end_of_request_method' type-id='8a77ef7e' mangled-name='end_of_request_method' visibility='default' elf-symbol-id='end_of_request_method'/>
    <var-decl name='end_of_request_no_follow' type-id='ab8ed39d' mangled-name='end_of_request_no_follow' visibility='default' elf-symbol-id='end_of_request_no_follow'/>
    <var-decl name='end_of_request_query' type-id='d693f446' mangled-name='end_of_request_query' visibility='default' elf-symbol-id='end_of_request_query'/>
    <var-decl name='end_of_request_retries' type-id='d1617432' mangled-name='end_of_request_retries' visibility='default' elf-symbol-id='end_of_request_retries'/>
    <var-decl name='end_of_request_speed_limit' type-id='3effd88d' mangled-name='end_of_request_speed_limit' visibility='default' elf-symbol-id='end_of_request_speed_limit'/>
    <var-decl name='end_of_request_speed_time' type-id='e79170a8' mangled-name='end_of_request_speed_time' visibility='default' elf-symbol-id='end_of_request_speed_time'/>
    <var-decl name='end_of_request_ssl_reqd' type-id='995225a6' mangled-name='end_of_request_ssl_reqd' visibility='default' elf-symbol-id='end_of_request_ssl_reqd'/>
    <var-decl name='end_of_request_stream' type-id='e20536cf' mangled-name='end_of_request_stream' visibility='default' elf-symbol-id='end_of_request_stream'/>
    <var-decl name='end_of_request_target' type-id='ed512c3f' mangled-name='end_of_request_target' visibility='default' elf-symbol-id='end_of_request_target'/>
    <var-decl name='end_of_request_url' type-id='16dc656a' mangled-name='end_of_request_url' visibility='default' elf-symbol-id='end_of_request_url'/>
    <var-decl name='end_of_request_user_agent' type-id='30272aac' mangled-name='end_of_request_user_agent' visibility='default' elf-symbol-id='end_of_request_user_agent'/>
    <var-decl name='end_of_response_body' type-id='e3204322' mangled-name='end_of_response_body' visibility='default' elf-symbol-id='end_of_response_body'/>
    <var-decl name='end_of_response_headers' type-id='53f428e8' mangled-name='end_of_response_headers' visibility='default' elf-symbol-id='end_of_response_headers'/>
    <var-decl name='end_of_response_status' type-id='16e6f2c6' mangled-name='end_of_response_status' visibility='default' elf-symbol-id='end_of_response_status'/>
    <var-decl name='end_of_response_status_line' type-id='8a77ef7e' mangled-name='end_of_response_status_line' visibility='default' elf-symbol-id='end_of_response_status_line'/>
    <var-decl name='end_of_response_url' type-id='16dc656a' mangled-name='end_of_response_url' visibility='default' elf-symbol-id='end_of_response_url'/>
    <var-decl name='end_of_rule_info_bad_example' type-id='8a77ef7e' mangled-name='end_of_rule_info_bad_example' visibility='default' elf-symbol-id='end_of_rule_info_bad_example'/>
    <var-decl name='end_of_rule_info_explanation' type-id='6093ff7c' mangled-name='end_of_rule_info_explanation' visibility='default' elf-symbol-id='end_of_rule_info_explanation'/>
    <var-decl name='end_of_rule_info_good_example' type-id='ea4b3d7d' mangled-name='end_of_rule_info_good_example' visibility='default' elf-symbol-id='end_of_rule_info_good_example'/>
    <var-decl name='end_of_rule_info_name' type-id='ac1fa8c0' mangled-name='end_of_rule_info_name' visibility='default' elf-symbol-id='end_of_rule_info_name'/>
    <var-decl name='end_of_rule_info_severity' type-id='b01d7075' mangled-name='end_of_rule_info_severity' visibility='default' elf-symbol-id='end_of_rule_info_severity'/>
    <var-decl name='end_of_rule_info_summary' type-id='36c46961' mangled-name='end_of_rule_info_summary' visibility='default' elf-symbol-id='end_of_rule_info_summary'/>
    <var-decl name='end_of_text_edit_replacement' type-id='36c46961' mangled-name='end_of_text_edit_replacement' visibility='default' elf-symbol-id='end_of_text_edit_replacement'/>
    <var-decl name='end_of_text_edit_span' type-id='8e100159' mangled-name='end_of_text_edit_span' visibility='default' elf-symbol-id='end_of_text_edit_span'/>
    <var-decl name='end_of_tidy_options_default_scheme' type-id='6653bb13' mangled-name='end_of_tidy_options_default_scheme' visibility='default' elf-symbol-id='end_of_tidy_options_default_scheme'/>
    <var-decl name='end_of_tidy_options_refang' type-id='89feb1ec' mangled-name='end_of_tidy_options_refang' visibility='default' elf-symbol-id='end_of_tidy_options_refang'/>
    <var-decl name='end_of_verdict_addresses' type-id='96a7173e' mangled-name='end_of_verdict_addresses' visibility='default' elf-symbol-id='end_of_verdict_addresses'/>
    <var-decl name='end_of_verdict_allowed' type-id='89feb1ec' mangled-name='end_of_verdict_allowed' visibility='default' elf-symbol-id='end_of_verdict_allowed'/>
    <var-decl name='end_of_verdict_host' type-id='e3204322' mangled-name='end_of_verdict_host' visibility='default' elf-symbol-id='end_of_verdict_host'/>
    <var-decl name='end_of_verdict_port' type-id='b1823d3b' mangled-name='end_of_verdict_port' visibility='default' elf-symbol-id='end_of_verdict_port'/>
    <var-decl name='end_of_verdict_reasons' type-id='de136528' mangled-name='end_of_verdict_reasons' visibility='default' elf-symbol-id='end_of_verdict_reasons'/>
    <var-decl name='end_of_verdict_refused_address' type-id='c6657c6c' mangled-name='end_of_verdict_refused_address' visibility='default' elf-symbol-id='end_of_verdict_refused_address'/>
    <var-decl name='end_of_verdict_resolved' type-id='b584821e' mangled-name='end_of_verdict_resolved' visibility='default' elf-symbol-id='end_of_verdict_resolved'/>
    <var-decl name='end_of_verdict_url' type-id='aa5ff375' mangled-name='end_of_verdict_url' visibility='default' elf-symbol-id='end_of_verdict_url'/>
    <var-decl name='end_of_verdict_waived' type-id='ed512c3f' mangled-name='end_of_verdict_waived' visibility='default' elf-symbol-id='end_of_verdict_waived'/>
    <var-decl name='end_of_written_part_part' type-id='89feb1ec' mangled-name='end_of_written_part_part' visibility='default' elf-symbol-id='end_of_written_part_part'/>
    <var-decl name='end_of_written_part_span' type-id='ac151b64' mangled-name='end_of_written_part_span' visibility='default' elf-symbol-id='end_of_written_part_span'/>
    <var-decl name='one_past_errc_connect_failed' type-id='ce9d21be' mangled-name='one_past_errc_connect_failed' visibility='default' elf-symbol-id='one_past_errc_connect_failed'/>
    <var-decl name='one_past_errc_domain_percent_encoded' type-id='08ea94f2' mangled-name='one_past_errc_domain_percent_encoded' visibility='default' elf-symbol-id='one_past_errc_domain_percent_encoded'/>
    <var-decl name='one_past_errc_domain_to_ascii' type-id='48ed3849' mangled-name='one_past_errc_domain_to_ascii' visibility='default' elf-symbol-id='one_past_errc_domain_to_ascii'/>
    <var-decl name='one_past_errc_edit_refused' type-id='4e02d0a6' mangled-name='one_past_errc_edit_refused' visibility='default' elf-symbol-id='one_past_errc_edit_refused'/>
    <var-decl name='one_past_errc_file_damaged' type-id='f01347d9' mangled-name='one_past_errc_file_damaged' visibility='default' elf-symbol-id='one_past_errc_file_damaged'/>
    <var-decl name='one_past_errc_file_failed' type-id='ac151b64' mangled-name='one_past_errc_file_failed' visibility='default' elf-symbol-id='one_past_errc_file_failed'/>
    <var-decl name='one_past_errc_file_invalid_windows_drive_letter' type-id='1f1e62ff' mangled-name='one_past_errc_file_invalid_windows_drive_letter' visibility='default' elf-symbol-id='one_past_errc_file_invalid_windows_drive_letter'/>
    <var-decl name='one_past_errc_file_invalid_windows_drive_letter_host' type-id='7587eef5' mangled-name='one_past_errc_file_invalid_windows_drive_letter_host' visibility='default' elf-symbol-id='one_past_errc_file_invalid_windows_drive_letter_host'/>
    <var-decl name='one_past_errc_host_invalid_code_point' type-id='04e8500f' mangled-name='one_past_errc_host_invalid_code_point' visibility='default' elf-symbol-id='one_past_errc_host_invalid_code_point'/>
    <var-decl name='one_past_errc_host_missing' type-id='1f1c2468' mangled-name='one_past_errc_host_missing' visibility='default' elf-symbol-id='one_past_errc_host_missing'/>
    <var-decl name='one_past_errc_host_too_long' type-id='8e0573fd' mangled-name='one_past_errc_host_too_long' visibility='default' elf-symbol-id='one_past_errc_host_too_long'/>
    <var-decl name='one_past_errc_http_error' type-id='0a7d2c87' mangled-name='one_past_errc_http_error' visibility='default' elf-symbol-id='one_past_errc_http_error'/>
    <var-decl name='one_past_errc_internal_error' type-id='ac1fa8c0' mangled-name='one_past_errc_internal_error' visibility='default' elf-symbol-id='one_past_errc_internal_error'/>
    <var-decl name='one_past_errc_invalid_address' type-id='f0110942' mangled-name='one_past_errc_invalid_address' visibility='default' elf-symbol-id='one_past_errc_invalid_address'/>
    <var-decl name='one_past_errc_invalid_argument' type-id='f01a039e' mangled-name='one_past_errc_invalid_argument' visibility='default' elf-symbol-id='one_past_errc_invalid_argument'/>
    <var-decl name='one_past_errc_invalid_base' type-id='4a08da88' mangled-name='one_past_errc_invalid_base' visibility='default' elf-symbol-id='one_past_errc_invalid_base'/>
    <var-decl name='one_past_errc_invalid_credentials' type-id='1f13d5a3' mangled-name='one_past_errc_invalid_credentials' visibility='default' elf-symbol-id='one_past_errc_invalid_credentials'/>
    <var-decl name='one_past_errc_invalid_pattern' type-id='ac0e5f9f' mangled-name='one_past_errc_invalid_pattern' visibility='default' elf-symbol-id='one_past_errc_invalid_pattern'/>
    <var-decl name='one_past_errc_invalid_request' type-id='0a990304' mangled-name='one_past_errc_invalid_request' visibility='default' elf-symbol-id='one_past_errc_invalid_request'/>
    <var-decl name='one_past_errc_invalid_reverse_solidus' type-id='23161a86' mangled-name='one_past_errc_invalid_reverse_solidus' visibility='default' elf-symbol-id='one_past_errc_invalid_reverse_solidus'/>
    <var-decl name='one_past_errc_invalid_url_unit' type-id='1f0adb47' mangled-name='one_past_errc_invalid_url_unit' visibility='default' elf-symbol-id='one_past_errc_invalid_url_unit'/>
    <var-decl name='one_past_errc_invalid_utf8' type-id='49f79167' mangled-name='one_past_errc_invalid_utf8' visibility='default' elf-symbol-id='one_past_errc_invalid_utf8'/>
    <var-decl name='one_past_errc_invalid_wrapper' type-id='b01d7075' mangled-name='one_past_errc_invalid_wrapper' visibility='default' elf-symbol-id='one_past_errc_invalid_wrapper'/>
    <var-decl name='one_past_errc_ipv4_empty_part' type-id='04f99930' mangled-name='one_past_errc_ipv4_empty_part' visibility='default' elf-symbol-id='one_past_errc_ipv4_empty_part'/>
    <var-decl name='one_past_errc_ipv4_in_ipv6_invalid_code_point' type-id='d8449f07' mangled-name='one_past_errc_ipv4_in_ipv6_invalid_code_point' visibility='default' elf-symbol-id='one_past_errc_ipv4_in_ipv6_invalid_code_point'/>
    <var-decl name='one_past_errc_ipv4_in_ipv6_out_of_range_part' type-id='dc46e3ea' mangled-name='one_past_errc_ipv4_in_ipv6_out_of_range_part' visibility='default' elf-symbol-id='one_past_errc_ipv4_in_ipv6_out_of_range_part'/>
    <var-decl name='one_past_errc_ipv4_in_ipv6_too_few_parts' type-id='230d202a' mangled-name='one_past_errc_ipv4_in_ipv6_too_few_parts' visibility='default' elf-symbol-id='one_past_errc_ipv4_in_ipv6_too_few_parts'/>
    <var-decl name='one_past_errc_ipv4_in_ipv6_too_many_pieces' type-id='d8696fe0' mangled-name='one_past_errc_ipv4_in_ipv6_too_many_pieces' visibility='default' elf-symbol-id='one_past_errc_ipv4_in_ipv6_too_many_pieces'/>
    <var-decl name='one_past_errc_ipv4_non_decimal_part' type-id='44dbe8dc' mangled-name='one_past_errc_ipv4_non_decimal_part' visibility='default' elf-symbol-id='one_past_errc_ipv4_non_decimal_part'/>
    <var-decl name='one_past_errc_ipv4_non_numeric_part' type-id='04f2dd6b' mangled-name='one_past_errc_ipv4_non_numeric_part' visibility='default' elf-symbol-id='one_past_errc_ipv4_non_numeric_part'/>
    <var-decl name='one_past_errc_ipv4_out_of_range_part' type-id='08d94bd1' mangled-name='one_past_errc_ipv4_out_of_range_part' visibility='default' elf-symbol-id='one_past_errc_ipv4_out_of_range_part'/>
    <var-decl name='one_past_errc_ipv4_too_few_parts' type-id='48f7c5a5' mangled-name='one_past_errc_ipv4_too_few_parts' visibility='default' elf-symbol-id='one_past_errc_ipv4_too_few_parts'/>
    <var-decl name='one_past_errc_ipv4_too_many_parts' type-id='48f5870e' mangled-name='one_past_errc_ipv4_too_many_parts' visibility='default' elf-symbol-id='one_past_errc_ipv4_too_many_parts'/>
    <var-decl name='one_past_errc_ipv6_invalid_code_point' type-id='98624f5b' mangled-name='one_past_errc_ipv6_invalid_code_point' visibility='default' elf-symbol-id='one_past_errc_ipv6_invalid_code_point'/>
    <var-decl name='one_past_errc_ipv6_invalid_compression' type-id='9c5b99e2' mangled-name='one_past_errc_ipv6_invalid_compression' visibility='default' elf-symbol-id='one_past_errc_ipv6_invalid_compression'/>
    <var-decl name='one_past_errc_ipv6_multiple_compression' type-id='d8607584' mangled-name='one_past_errc_ipv6_multiple_compression' visibility='default' elf-symbol-id='one_past_errc_ipv6_multiple_compression'/>
    <var-decl name='one_past_errc_ipv6_piece_leading_zero' type-id='dc673795' mangled-name='one_past_errc_ipv6_piece_leading_zero' visibility='default' elf-symbol-id='one_past_errc_ipv6_piece_leading_zero'/>
    <var-decl name='one_past_errc_ipv6_too_few_pieces' type-id='9c64943e' mangled-name='one_past_errc_ipv6_too_few_pieces' visibility='default' elf-symbol-id='one_past_errc_ipv6_too_few_pieces'/>
    <var-decl name='one_past_errc_ipv6_too_many_pieces' type-id='9c5dd879' mangled-name='one_past_errc_ipv6_too_many_pieces' visibility='default' elf-symbol-id='one_past_errc_ipv6_too_many_pieces'/>
    <var-decl name='one_past_errc_ipv6_unclosed' type-id='d85826bf' mangled-name='one_past_errc_ipv6_unclosed' visibility='default' elf-symbol-id='one_past_errc_ipv6_unclosed'/>
    <var-decl name='one_past_errc_lookup_failed' type-id='ce9665f9' mangled-name='one_past_errc_lookup_failed' visibility='default' elf-symbol-id='one_past_errc_lookup_failed'/>
    <var-decl name='one_past_errc_method_changed' type-id='5dff15d8' mangled-name='one_past_errc_method_changed' visibility='default' elf-symbol-id='one_past_errc_method_changed'/>
    <var-decl name='one_past_errc_missing_scheme' type-id='8e100159' mangled-name='one_past_errc_missing_scheme' visibility='default' elf-symbol-id='one_past_errc_missing_scheme'/>
    <var-decl name='one_past_errc_missing_scheme_non_relative_url' type-id='e30efa01' mangled-name='one_past_errc_missing_scheme_non_relative_url' visibility='default' elf-symbol-id='one_past_errc_missing_scheme_non_relative_url'/>
    <var-decl name='one_past_errc_out_of_memory' type-id='ec17bebb' mangled-name='one_past_errc_out_of_memory' visibility='default' elf-symbol-id='one_past_errc_out_of_memory'/>
    <var-decl name='one_past_errc_port_invalid' type-id='e3204322' mangled-name='one_past_errc_port_invalid' visibility='default' elf-symbol-id='one_past_errc_port_invalid'/>
    <var-decl name='one_past_errc_port_out_of_range' type-id='e319875d' mangled-name='one_past_errc_port_out_of_range' visibility='default' elf-symbol-id='one_past_errc_port_out_of_range'/>
    <var-decl name='one_past_errc_refused' type-id='0a90b43f' mangled-name='one_past_errc_refused' visibility='default' elf-symbol-id='one_past_errc_refused'/>
    <var-decl name='one_past_errc_rfc3986_invalid_escape' type-id='ad458e8c' mangled-name='one_past_errc_rfc3986_invalid_escape' visibility='default' elf-symbol-id='one_past_errc_rfc3986_invalid_escape'/>
    <var-decl name='one_past_errc_rfc3986_invalid_ip_literal' type-id='ed4831e3' mangled-name='one_past_errc_rfc3986_invalid_ip_literal' visibility='default' elf-symbol-id='one_past_errc_rfc3986_invalid_ip_literal'/>
    <var-decl name='one_past_errc_rfc3986_missing_scheme' type-id='f13fe96a' mangled-name='one_past_errc_rfc3986_missing_scheme' visibility='default' elf-symbol-id='one_past_errc_rfc3986_missing_scheme'/>
    <var-decl name='one_past_errc_rfc3986_unexpected_character' type-id='b1435641' mangled-name='one_past_errc_rfc3986_unexpected_character' visibility='default' elf-symbol-id='one_past_errc_rfc3986_unexpected_character'/>
    <var-decl name='one_past_errc_rfc3986_zone_id' type-id='f14a76c6' mangled-name='one_past_errc_rfc3986_zone_id' visibility='default' elf-symbol-id='one_past_errc_rfc3986_zone_id'/>
    <var-decl name='one_past_errc_scp_syntax' type-id='4a11d4e4' mangled-name='one_past_errc_scp_syntax' visibility='default' elf-symbol-id='one_past_errc_scp_syntax'/>
    <var-decl name='one_past_errc_setter_refused' type-id='4a008bc3' mangled-name='one_past_errc_setter_refused' visibility='default' elf-symbol-id='one_past_errc_setter_refused'/>
    <var-decl name='one_past_errc_special_scheme_missing_following_solidus' type-id='df11324c' mangled-name='one_past_errc_special_scheme_missing_following_solidus' visibility='default' elf-symbol-id='one_past_errc_special_scheme_missing_following_solidus'/>
    <var-decl name='one_past_errc_timed_out' type-id='0aa1fd60' mangled-name='one_past_errc_timed_out' visibility='default' elf-symbol-id='one_past_errc_timed_out'/>
    <var-decl name='one_past_errc_tls_failed' type-id='ca9adcdb' mangled-name='one_past_errc_tls_failed' visibility='default' elf-symbol-id='one_past_errc_tls_failed'/>
    <var-decl name='one_past_errc_too_large' type-id='0e9fc515' mangled-name='one_past_errc_too_large' visibility='default' elf-symbol-id='one_past_errc_too_large'/>
    <var-decl name='one_past_errc_too_many_redirects' type-id='0e7f716a' mangled-name='one_past_errc_too_many_redirects' visibility='default' elf-symbol-id='one_past_errc_too_many_redirects'/>
    <var-decl name='one_past_errc_transfer_failed' type-id='61fcdd8d' mangled-name='one_past_errc_transfer_failed' visibility='default' elf-symbol-id='one_past_errc_transfer_failed'/>
    <var-decl name='one_past_errc_url_too_long' type-id='4df9d64a' mangled-name='one_past_errc_url_too_long' visibility='default' elf-symbol-id='one_past_errc_url_too_long'/>
    <var-decl name='one_past_host_kind_domain' type-id='89feb1ec' mangled-name='one_past_host_kind_domain' visibility='default' elf-symbol-id='one_past_host_kind_domain'/>
    <var-decl name='one_past_host_kind_empty' type-id='4a08da88' mangled-name='one_past_host_kind_empty' visibility='default' elf-symbol-id='one_past_host_kind_empty'/>
    <var-decl name='one_past_host_kind_ipv4' type-id='49f79167' mangled-name='one_past_host_kind_ipv4' visibility='default' elf-symbol-id='one_past_host_kind_ipv4'/>
    <var-decl name='one_past_host_kind_ipv6' type-id='4df9d64a' mangled-name='one_past_host_kind_ipv6' visibility='default' elf-symbol-id='one_past_host_kind_ipv6'/>
    <var-decl name='one_past_host_kind_ipvfuture' type-id='4e02d0a6' mangled-name='one_past_host_kind_ipvfuture' visibility='default' elf-symbol-id='one_past_host_kind_ipvfuture'/>
    <var-decl name='one_past_host_kind_opaque' type-id='8e0573fd' mangled-name='one_past_host_kind_opaque' visibility='default' elf-symbol-id='one_past_host_kind_opaque'/>
    <var-decl name='one_past_host_kind_reg_name' type-id='4a008bc3' mangled-name='one_past_host_kind_reg_name' visibility='default' elf-symbol-id='one_past_host_kind_reg_name'/>
    <var-decl name='one_past_idna_profile_idna2003' type-id='8e0573fd' mangled-name='one_past_idna_profile_idna2003' visibility='default' elf-symbol-id='one_past_idna_profile_idna2003'/>
    <var-decl name='one_past_idna_profile_idna2008' type-id='4df9d64a' mangled-name='one_past_idna_profile_idna2008' visibility='default' elf-symbol-id='one_past_idna_profile_idna2008'/>
    <var-decl name='one_past_idna_profile_uts46' type-id='89feb1ec' mangled-name='one_past_idna_profile_uts46' visibility='default' elf-symbol-id='one_past_idna_profile_uts46'/>
    <var-decl name='one_past_idna_profile_uts46_strict' type-id='49f79167' mangled-name='one_past_idna_profile_uts46_strict' visibility='default' elf-symbol-id='one_past_idna_profile_uts46_strict'/>
    <var-decl name='one_past_normal_level_key' type-id='4df9d64a' mangled-name='one_past_normal_level_key' visibility='default' elf-symbol-id='one_past_normal_level_key'/>
    <var-decl name='one_past_normal_level_safe' type-id='49f79167' mangled-name='one_past_normal_level_safe' visibility='default' elf-symbol-id='one_past_normal_level_safe'/>
    <var-decl name='one_past_normal_level_standard' type-id='89feb1ec' mangled-name='one_past_normal_level_standard' visibility='default' elf-symbol-id='one_past_normal_level_standard'/>
    <var-decl name='one_past_severity_error' type-id='4df9d64a' mangled-name='one_past_severity_error' visibility='default' elf-symbol-id='one_past_severity_error'/>
    <var-decl name='one_past_severity_note' type-id='89feb1ec' mangled-name='one_past_severity_note' visibility='default' elf-symbol-id='one_past_severity_note'/>
    <var-decl name='one_past_severity_warning' type-id='49f79167' mangled-name='one_past_severity_warning' visibility='default' elf-symbol-id='one_past_severity_warning'/>
    <var-decl name='one_past_standard_rfc3986' type-id='49f79167' mangled-name='one_past_standard_rfc3986' visibility='default' elf-symbol-id='one_past_standard_rfc3986'/>
    <var-decl name='one_past_standard_whatwg' type-id='89feb1ec' mangled-name='one_past_standard_whatwg' visibility='default' elf-symbol-id='one_past_standard_whatwg'/>
    <var-decl name='one_past_suffix_list_all' type-id='89feb1ec' mangled-name='one_past_suffix_list_all' visibility='default' elf-symbol-id='one_past_suffix_list_all'/>
    <var-decl name='one_past_suffix_list_icann' type-id='49f79167' mangled-name='one_past_suffix_list_icann' visibility='default' elf-symbol-id='one_past_suffix_list_icann'/>
    <var-decl name='one_past_url_part_fragment' type-id='8e100159' mangled-name='one_past_url_part_fragment' visibility='default' elf-symbol-id='one_past_url_part_fragment'/>
    <var-decl name='one_past_url_part_host' type-id='8e0573fd' mangled-name='one_past_url_part_host' visibility='default' elf-symbol-id='one_past_url_part_host'/>
    <var-decl name='one_past_url_part_password' type-id='4df9d64a' mangled-name='one_past_url_part_password' visibility='default' elf-symbol-id='one_past_url_part_password'/>
    <var-decl name='one_past_url_part_path' type-id='4a008bc3' mangled-name='one_past_url_part_path' visibility='default' elf-symbol-id='one_past_url_part_path'/>
    <var-decl name='one_past_url_part_port' type-id='4a08da88' mangled-name='one_past_url_part_port' visibility='default' elf-symbol-id='one_past_url_part_port'/>
    <var-decl name='one_past_url_part_query' type-id='4e02d0a6' mangled-name='one_past_url_part_query' visibility='default' elf-symbol-id='one_past_url_part_query'/>
    <var-decl name='one_past_url_part_scheme' type-id='89feb1ec' mangled-name='one_past_url_part_scheme' visibility='default' elf-symbol-id='one_past_url_part_scheme'/>
    <var-decl name='one_past_url_part_username' type-id='49f79167' mangled-name='one_past_url_part_username' visibility='default' elf-symbol-id='one_past_url_part_username'/>
    <var-decl name='size_of_byte_span' type-id='8e100159' mangled-name='size_of_byte_span' visibility='default' elf-symbol-id='size_of_byte_span'/>
    <var-decl name='size_of_ca_locations' type-id='9c5dd879' mangled-name='size_of_ca_locations' visibility='default' elf-symbol-id='size_of_ca_locations'/>
    <var-decl name='size_of_check_options' type-id='6093ff7c' mangled-name='size_of_check_options' visibility='default' elf-symbol-id='size_of_check_options'/>
    <var-decl name='size_of_client' type-id='8e100159' mangled-name='size_of_client' visibility='default' elf-symbol-id='size_of_client'/>
    <var-decl name='size_of_client_options' type-id='8fa8e72d' mangled-name='size_of_client_options' visibility='default' elf-symbol-id='size_of_client_options'/>
    <var-decl name='size_of_component_version' type-id='36d7f119' mangled-name='size_of_component_version' visibility='default' elf-symbol-id='size_of_component_version'/>
    <var-decl name='size_of_config' type-id='ac1fa8c0' mangled-name='size_of_config' visibility='default' elf-symbol-id='size_of_config'/>
    <var-decl name='size_of_curl_guard' type-id='8e100159' mangled-name='size_of_curl_guard' visibility='default' elf-symbol-id='size_of_curl_guard'/>
    <var-decl name='size_of_decision' type-id='3446c6b4' mangled-name='size_of_decision' visibility='default' elf-symbol-id='size_of_decision'/>
    <var-decl name='size_of_endpoint' type-id='36d7f119' mangled-name='size_of_endpoint' visibility='default' elf-symbol-id='size_of_endpoint'/>
    <var-decl name='size_of_error' type-id='6093ff7c' mangled-name='size_of_error' visibility='default' elf-symbol-id='size_of_error'/>
    <var-decl name='size_of_explanation' type-id='7178de1f' mangled-name='size_of_explanation' visibility='default' elf-symbol-id='size_of_explanation'/>
    <var-decl name='size_of_fetch_handlers' type-id='e3204322' mangled-name='size_of_fetch_handlers' visibility='default' elf-symbol-id='size_of_fetch_handlers'/>
    <var-decl name='size_of_finding' type-id='8fa8e72d' mangled-name='size_of_finding' visibility='default' elf-symbol-id='size_of_finding'/>
    <var-decl name='size_of_fix' type-id='59daf3ef' mangled-name='size_of_fix' visibility='default' elf-symbol-id='size_of_fix'/>
    <var-decl name='size_of_form_part' type-id='de136528' mangled-name='size_of_form_part' visibility='default' elf-symbol-id='size_of_form_part'/>
    <var-decl name='size_of_found_url' type-id='59daf3ef' mangled-name='size_of_found_url' visibility='default' elf-symbol-id='size_of_found_url'/>
    <var-decl name='size_of_header' type-id='59daf3ef' mangled-name='size_of_header' visibility='default' elf-symbol-id='size_of_header'/>
    <var-decl name='size_of_hop' type-id='36d7f119' mangled-name='size_of_hop' visibility='default' elf-symbol-id='size_of_hop'/>
    <var-decl name='size_of_host_pattern' type-id='36c46961' mangled-name='size_of_host_pattern' visibility='default' elf-symbol-id='size_of_host_pattern'/>
    <var-decl name='size_of_hsts_store' type-id='8e100159' mangled-name='size_of_hsts_store' visibility='default' elf-symbol-id='size_of_hsts_store'/>
    <var-decl name='size_of_ip_address' type-id='ac1fa8c0' mangled-name='size_of_ip_address' visibility='default' elf-symbol-id='size_of_ip_address'/>
    <var-decl name='size_of_ip_network' type-id='6653bb13' mangled-name='size_of_ip_network' visibility='default' elf-symbol-id='size_of_ip_network'/>
    <var-decl name='size_of_layout' type-id='16dc656a' mangled-name='size_of_layout' visibility='default' elf-symbol-id='size_of_layout'/>
    <var-decl name='size_of_limits' type-id='6653bb13' mangled-name='size_of_limits' visibility='default' elf-symbol-id='size_of_limits'/>
    <var-decl name='size_of_lint_options' type-id='c4c00a9e' mangled-name='size_of_lint_options' visibility='default' elf-symbol-id='size_of_lint_options'/>
    <var-decl name='size_of_linter' type-id='ac1fa8c0' mangled-name='size_of_linter' visibility='default' elf-symbol-id='size_of_linter'/>
    <var-decl name='size_of_list_info' type-id='9c5dd879' mangled-name='size_of_list_info' visibility='default' elf-symbol-id='size_of_list_info'/>
    <var-decl name='size_of_lists' type-id='ac1fa8c0' mangled-name='size_of_lists' visibility='default' elf-symbol-id='size_of_lists'/>
    <var-decl name='size_of_mapped_host' type-id='36c46961' mangled-name='size_of_mapped_host' visibility='default' elf-symbol-id='size_of_mapped_host'/>
    <var-decl name='size_of_match_list' type-id='ac1fa8c0' mangled-name='size_of_match_list' visibility='default' elf-symbol-id='size_of_match_list'/>
    <var-decl name='size_of_normalizer' type-id='ac1fa8c0' mangled-name='size_of_normalizer' visibility='default' elf-symbol-id='size_of_normalizer'/>
    <var-decl name='size_of_odd_character' type-id='53f428e8' mangled-name='size_of_odd_character' visibility='default' elf-symbol-id='size_of_odd_character'/>
    <var-decl name='size_of_parse_options' type-id='53f428e8' mangled-name='size_of_parse_options' visibility='default' elf-symbol-id='size_of_parse_options'/>
    <var-decl name='size_of_parser' type-id='f03be0a4' mangled-name='size_of_parser' visibility='default' elf-symbol-id='size_of_parser'/>
    <var-decl name='size_of_pattern_rule' type-id='04f99930' mangled-name='size_of_pattern_rule' visibility='default' elf-symbol-id='size_of_pattern_rule'/>
    <var-decl name='size_of_policy' type-id='ac1fa8c0' mangled-name='size_of_policy' visibility='default' elf-symbol-id='size_of_policy'/>
    <var-decl name='size_of_policy_options' type-id='4dd75d2f' mangled-name='size_of_policy_options' visibility='default' elf-symbol-id='size_of_policy_options'/>
    <var-decl name='size_of_port_range' type-id='8e0573fd' mangled-name='size_of_port_range' visibility='default' elf-symbol-id='size_of_port_range'/>
    <var-decl name='size_of_query_parameter' type-id='8a77ef7e' mangled-name='size_of_query_parameter' visibility='default' elf-symbol-id='size_of_query_parameter'/>
    <var-decl name='size_of_request' type-id='e20536cf' mangled-name='size_of_request' visibility='default' elf-symbol-id='size_of_request'/>
    <var-decl name='size_of_response' type-id='e3204322' mangled-name='size_of_response' visibility='default' elf-symbol-id='size_of_response'/>
    <var-decl name='size_of_rule_info' type-id='ea4b3d7d' mangled-name='size_of_rule_info' visibility='default' elf-symbol-id='size_of_rule_info'/>
    <var-decl name='size_of_text_edit' type-id='36c46961' mangled-name='size_of_text_edit' visibility='default' elf-symbol-id='size_of_text_edit'/>
    <var-decl name='size_of_tidy_options' type-id='6653bb13' mangled-name='size_of_tidy_options' visibility='default' elf-symbol-id='size_of_tidy_options'/>
    <var-decl name='size_of_tidy_text' type-id='6093ff7c' mangled-name='size_of_tidy_text' visibility='default' elf-symbol-id='size_of_tidy_text'/>
    <var-decl name='size_of_transfer_options' type-id='6653bb13' mangled-name='size_of_transfer_options' visibility='default' elf-symbol-id='size_of_transfer_options'/>
    <var-decl name='size_of_url' type-id='59daf3ef' mangled-name='size_of_url' visibility='default' elf-symbol-id='size_of_url'/>
    <var-decl name='size_of_url_view' type-id='36d7f119' mangled-name='size_of_url_view' visibility='default' elf-symbol-id='size_of_url_view'/>
    <var-decl name='size_of_verdict' type-id='3446c6b4' mangled-name='size_of_verdict' visibility='default' elf-symbol-id='size_of_verdict'/>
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
    <function-type size-in-bits='64' id='c85fae2c'>
      <parameter type-id='757691f8'/>
      <return type-id='4a3a1b93'/>
    </function-type>
    <function-type size-in-bits='64' id='da60c1a4'>
      <parameter type-id='51b2cfac'/>
      <return type-id='4a3a1b93'/>
    </function-type>
    <function-type size-in-bits='64' id='58c13acd'>
      <parameter type-id='8a35365b'/>
      <return type-id='4a3a1b93'/>
    </function-type>
    <function-type size-in-bits='64' id='71d1b318'>
      <parameter type-id='8a35365b'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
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
    <function-type size-in-bits='64' id='0ff6cb34'>
      <parameter type-id='0861c0b8'/>
      <return type-id='06816704'/>
    </function-type>
    <function-type size-in-bits='64' id='403555d6'>
      <parameter type-id='a3063804'/>
      <return type-id='06816704'/>
    </function-type>
    <function-type size-in-bits='64' id='091c9083'>
      <parameter type-id='8a35365b'/>
      <return type-id='06816704'/>
    </function-type>
    <function-type size-in-bits='64' id='c27a5243'>
      <parameter type-id='216bdbad'/>
      <return type-id='06816704'/>
    </function-type>
    <function-type size-in-bits='64' id='2b2e0b59'>
      <parameter type-id='a4b51847'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='995cfe9c'/>
    </function-type>
    <function-type size-in-bits='64' id='647c67fa'>
      <parameter type-id='ff2df06b'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='0612440b'/>
    </function-type>
    <function-type size-in-bits='64' id='eac733b1'>
      <parameter type-id='b59d7dce'/>
      <return type-id='6d4b5640'/>
    </function-type>
    <function-type size-in-bits='64' id='43a6ff68'>
      <parameter type-id='216bdbad'/>
      <return type-id='c8d61e65'/>
    </function-type>
    <function-type size-in-bits='64' id='e9a6aaf0'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='2fd35f62'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='2a32b7f2'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='27cd4a95'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='c8d61e65'/>
      <parameter type-id='ba1d7484'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='1de2e18a'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='c8d61e65'/>
      <parameter type-id='6304fab7'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='e893efa2'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='8f64b4aa'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='021fba88'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='7a8f6162'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='1f155f5b'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='d38e0e16'>
      <parameter type-id='0861c0b8'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='ed5bbd6c'>
      <parameter type-id='614acd58'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='6304fab7'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='f1ea0b61'>
      <parameter type-id='614acd58'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='2a32b7f2'/>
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
    <function-type size-in-bits='64' id='66442dad'>
      <parameter type-id='757691f8'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='e6a99eda'>
      <parameter type-id='9d06bf47'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='30ae879f'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='7296d1e7'>
      <parameter type-id='9d06bf47'/>
      <parameter type-id='6289486e'/>
      <parameter type-id='6289486e'/>
      <parameter type-id='30ae879f'/>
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
    <function-type size-in-bits='64' id='722b4bee'>
      <parameter type-id='51b2cfac'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='149c6638'/>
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
    <function-type size-in-bits='64' id='c47904ef'>
      <parameter type-id='51b2cfac'/>
      <parameter type-id='d41344e0'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='e9270288'>
      <parameter type-id='51b2cfac'/>
      <parameter type-id='d41344e0'/>
      <parameter type-id='f66dd622'/>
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
    <function-type size-in-bits='64' id='a4df296a'>
      <parameter type-id='6289486e'/>
      <parameter type-id='614acd58'/>
      <parameter type-id='4ff7cef6'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='aae5851e'>
      <parameter type-id='c8d61e65'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='6289486e'/>
      <parameter type-id='8f64b4aa'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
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
    <function-type size-in-bits='64' id='25677243'>
      <parameter type-id='c8d61e65'/>
      <parameter type-id='30ae879f'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='3c658246'>
      <parameter type-id='c8d61e65'/>
      <parameter type-id='8f64b4aa'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='09835441'>
      <parameter type-id='216bdbad'/>
      <return type-id='3ff5601b'/>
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
    <function-type size-in-bits='64' id='2388ca84'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='8a35365b'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-type>
    <function-type size-in-bits='64' id='1640cc6a'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='216bdbad'/>
      <parameter type-id='59dde6ea'/>
      <parameter type-id='bbd3e139'/>
      <return type-id='14889311'/>
    </function-type>
    <function-type size-in-bits='64' id='f96712d9'>
      <parameter type-id='06816704'/>
      <return type-id='b59d7dce'/>
    </function-type>
    <function-type size-in-bits='64' id='586fa820'>
      <parameter type-id='a4b51847'/>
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
    <function-type size-in-bits='64' id='7d8ccf07'>
      <parameter type-id='d7389bc6'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='62ca0060'>
      <parameter type-id='f12068e7'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='d9f35b71'>
      <parameter type-id='3709a7ac'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='446b9aed'>
      <parameter type-id='8348f784'/>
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
    <function-type size-in-bits='64' id='ff0fc97c'>
      <parameter type-id='71b8e833'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='240edb41'>
      <parameter type-id='49eba6d8'/>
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
    <function-type size-in-bits='64' id='39f40aa4'>
      <parameter type-id='6596596f'/>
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
