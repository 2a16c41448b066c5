<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='liburlward-fetch.so.1'>
  <elf-function-symbols>
    <elf-symbol name='_ZN7urlward10curl_guardC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward10curl_guardC1ESt10unique_ptrINS0_5stateESt14default_deleteIS2_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward10curl_guardC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7urlward10curl_guardC1EOS0_' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward10curl_guardC2ESt10unique_ptrINS0_5stateESt14default_deleteIS2_EE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7urlward10curl_guardC1ESt10unique_ptrINS0_5stateESt14default_deleteIS2_EE' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward10curl_guardD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7urlward10curl_guardD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward10curl_guardD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward11find_headerERKNS_8responseESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward12ca_locations16from_environmentEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward3armEPvRKNS_7verdictE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward6client5fetchERKNS_7requestERKNS_14fetch_handlersE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward6clientC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward6clientC1ERKNS_6policyERKNS_14client_optionsE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward6clientC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7urlward6clientC1EOS0_' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward6clientC2ERKNS_6policyERKNS_14client_optionsE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7urlward6clientC1ERKNS_6policyERKNS_14client_optionsE' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward6clientD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward6clientD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7urlward6clientD1Ev' is-defined='yes'/>
    <elf-symbol name='_ZN7urlward6clientaSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK7urlward6client9decisionsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_arm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_client_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_client_hop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_client_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_error_reasons' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_error_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_fetch' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_guard_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_response_body' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_response_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_response_header' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_response_header_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_response_header_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_response_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_response_url' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='urlward_response_waived' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
</abi-corpus>
